format: 1

offers:
  boar-spear: {master: proving-grounds, ruleset: d100, gear: [boar-spear], price: 50}
  quarterstaff: {master: proving-grounds, ruleset: d100, gear: [quarterstaff], price: 45}
  sling: {master: proving-grounds, ruleset: d100, gear: [sling], price: 40}
  throwing-axe: {master: proving-grounds, ruleset: d100, gear: [throwing-axe], price: 55}
  flail: {master: proving-grounds, ruleset: d100, gear: [flail], price: 120}
  crossbow: {master: proving-grounds, ruleset: d100, gear: [crossbow], price: 150}
  gambeson: {master: proving-grounds, ruleset: d100, gear: [gambeson], price: 60}
  brigandine: {master: proving-grounds, ruleset: d100, gear: [brigandine], price: 140}
  ring-vest: {master: proving-grounds, ruleset: d100, gear: [ring-vest], price: 90}
  half-plate: {master: proving-grounds, ruleset: d100, gear: [half-plate], price: 180}
  wicker-shield: {master: proving-grounds, ruleset: d100, gear: [wicker-shield], price: 45}
  coil-rifle: {master: proving-grounds, ruleset: d100, gear: [coil-rifle], price: 400}
  flux-weave: {master: proving-grounds, ruleset: d100, gear: [flux-weave], price: 360}
  servo-harness: {master: proving-grounds, ruleset: d100, gear: [servo-harness], price: 420}

  field-dressing: {master: arena, ruleset: d100, gear: [field-dressing], price: 20}
  bitterleaf: {master: arena, ruleset: d100, gear: [bitterleaf], price: 24}
  herb-poultice: {master: arena, ruleset: d100, gear: [herb-poultice], price: 30}
  whetstone: {master: arena, ruleset: d100, gear: [whetstone], price: 24}
  smelling-salts: {master: arena, ruleset: d100, gear: [smelling-salts], price: 36}
  war-paint: {master: arena, ruleset: d100, gear: [war-paint], price: 30}
  targe: {master: arena, ruleset: d100, gear: [targe], price: 55}
  tower-shield: {master: arena, ruleset: d100, gear: [tower-shield], price: 160}
  duelling-cuffs: {master: arena, ruleset: d100, gear: [duelling-cuffs], price: 90}
  iron-vambraces: {master: arena, ruleset: d100, gear: [iron-vambraces], price: 90}
  marsh-stalker: {master: arena, ruleset: d100, name: Marsh Stalker set, gear: [reed-cloak, reed-bracers], price: 220}
  salt-guard: {master: arena, ruleset: d100, name: Salt Guard set, gear: [salt-mail, salt-shield], price: 260}
  ash-pilgrim: {master: arena, ruleset: d100, name: Ash Pilgrim set, gear: [ash-habit, ash-beads], price: 200}

  hatchet: {master: coliseum, ruleset: d100, gear: [hatchet], price: 45}
  rapier: {master: coliseum, ruleset: d100, gear: [rapier], price: 100}
  trident: {master: coliseum, ruleset: d100, gear: [trident], price: 120}
  lash: {master: coliseum, ruleset: d100, gear: [lash], price: 110}
  rime-wand: {master: coliseum, ruleset: d100, gear: [rime-wand], price: 150}
  greataxe: {master: coliseum, ruleset: d100, gear: [greataxe], price: 160}
  arc-blade: {master: coliseum, ruleset: d100, gear: [arc-blade], price: 380}
  healing-draught: {master: coliseum, ruleset: d100, gear: [healing-draught], price: 30}
  hare-tonic: {master: coliseum, ruleset: d100, gear: [hare-tonic], price: 24}
  troll-broth: {master: coliseum, ruleset: d100, gear: [troll-broth], price: 36}
  stoneskin-philtre: {master: coliseum, ruleset: d100, gear: [stoneskin-philtre], price: 30}
  scroll-of-mending: {master: coliseum, ruleset: d100, gear: [scroll-of-mending], price: 44}
  scroll-of-warding: {master: coliseum, ruleset: d100, gear: [scroll-of-warding], price: 40}
  scroll-of-daring: {master: coliseum, ruleset: d100, gear: [scroll-of-daring], price: 40}
  scroll-of-embers: {master: coliseum, ruleset: d100, gear: [scroll-of-embers], price: 44}
