format: 1

# tests/bench/gear.py measures each against the Card that it suits.
offers:
  boar-spear: {master: proving-grounds, ruleset: d100, gear: [boar-spear], price: 50, suits: gatewarden}
  sling: {master: proving-grounds, ruleset: d100, gear: [sling], price: 40, suits: gatewarden}
  throwing-axe: {master: proving-grounds, ruleset: d100, gear: [throwing-axe], price: 55, suits: lamplighter}
  quarterstaff: {master: proving-grounds, ruleset: d100, gear: [quarterstaff], price: 45, suits: lamplighter}
  flail: {master: proving-grounds, ruleset: d100, gear: [flail], price: 90, suits: gatewarden}
  yew-warbow: {master: proving-grounds, ruleset: d100, gear: [yew-warbow], price: 70, suits: fowler}
  muster-pike: {master: proving-grounds, ruleset: d100, gear: [muster-pike], price: 70, suits: sapper}
  gambeson: {master: proving-grounds, ruleset: d100, gear: [gambeson], price: 60, suits: ferryman}
  brigandine: {master: proving-grounds, ruleset: d100, gear: [brigandine], price: 90, suits: fowler}
  ring-vest: {master: proving-grounds, ruleset: d100, gear: [ring-vest], price: 90, suits: sapper}
  half-plate: {master: proving-grounds, ruleset: d100, gear: [half-plate], price: 90, suits: lamplighter}
  signallers-robe: {master: proving-grounds, ruleset: d100, gear: [signallers-robe], price: 80, suits: kilnwitch}
  wicker-shield: {master: proving-grounds, ruleset: d100, gear: [wicker-shield], price: 45, suits: lamplighter}
  crossbow: {master: proving-grounds, ruleset: d100, gear: [crossbow], price: 220, tier: 2, suits: sapper}
  siege-maul: {master: proving-grounds, ruleset: d100, gear: [siege-maul], price: 220, tier: 2, suits: quarryman}
  officers-sabre: {master: proving-grounds, ruleset: d100, gear: [officers-sabre], price: 220, tier: 2, suits: cardsharp}
  scouts-cestus: {master: proving-grounds, ruleset: d100, gear: [scouts-cestus], price: 220, tier: 2, suits: ferryman}
  scale-hauberk: {master: proving-grounds, ruleset: d100, gear: [scale-hauberk], price: 240, tier: 2, suits: sapper}
  sentrys-plate: {master: proving-grounds, ruleset: d100, gear: [sentrys-plate], price: 240, tier: 2, suits: gatewarden}
  rangers-coat: {master: proving-grounds, ruleset: d100, gear: [rangers-coat], price: 240, tier: 2, suits: fowler}
  drummers-jerkin: {master: proving-grounds, ruleset: d100, gear: [drummers-jerkin], price: 240, tier: 2, suits: ferryman}
  coil-rifle: {master: proving-grounds, ruleset: d100, gear: [coil-rifle], price: 440, tier: 3, suits: fowler}
  oathkeeper: {master: proving-grounds, ruleset: d100, gear: [oathkeeper], price: 440, tier: 3, suits: gatewarden}
  vanguards-lance: {master: proving-grounds, ruleset: d100, gear: [vanguards-lance], price: 440, tier: 3, suits: sapper}
  chaplains-mace: {master: proving-grounds, ruleset: d100, gear: [chaplains-mace], price: 440, tier: 3, suits: lamplighter}
  flux-weave: {master: proving-grounds, ruleset: d100, gear: [flux-weave], price: 460, tier: 3, suits: kilnwitch}
  servo-harness: {master: proving-grounds, ruleset: d100, gear: [servo-harness], price: 460, tier: 3, suits: gatewarden}
  rearguards-mail: {master: proving-grounds, ruleset: d100, gear: [rearguards-mail], price: 460, tier: 3, suits: quarryman}

  targe: {master: arena, ruleset: d100, gear: [targe], price: 55, suits: ferryman}
  duelling-cuffs: {master: arena, ruleset: d100, gear: [duelling-cuffs], price: 90, suits: cardsharp}
  iron-vambraces: {master: arena, ruleset: d100, gear: [iron-vambraces], price: 90, suits: ferryman}
  field-dressing: {master: arena, ruleset: d100, gear: [field-dressing], price: 8, suits: gatewarden}
  bitterleaf: {master: arena, ruleset: d100, gear: [bitterleaf], price: 8, suits: cardsharp}
  herb-poultice: {master: arena, ruleset: d100, gear: [herb-poultice], price: 8, suits: lamplighter}
  whetstone: {master: arena, ruleset: d100, gear: [whetstone], price: 8, suits: cardsharp}
  smelling-salts: {master: arena, ruleset: d100, gear: [smelling-salts], price: 8, suits: fowler}
  war-paint: {master: arena, ruleset: d100, gear: [war-paint], price: 8, suits: sapper}
  tower-shield: {master: arena, ruleset: d100, gear: [tower-shield], price: 180, tier: 2, suits: gatewarden}
  marsh-stalker: {master: arena, ruleset: d100, name: Marsh Stalker set, gear: [reed-cloak, reed-bracers], price: 600, tier: 2, suits: fowler}
  salt-guard: {master: arena, ruleset: d100, name: Salt Guard set, gear: [salt-mail, salt-shield], price: 600, tier: 2, suits: lamplighter}
  ash-pilgrim: {master: arena, ruleset: d100, name: Ash Pilgrim set, gear: [ash-habit, ash-beads], price: 600, tier: 2, suits: kilnwitch}
  mirror-shield: {master: arena, ruleset: d100, gear: [mirror-shield], price: 360, tier: 3, suits: gatewarden}
  tide-dancer: {master: arena, ruleset: d100, name: Tide Dancer set, gear: [tide-silks, tide-ribbons], price: 900, tier: 3, suits: cardsharp}
  encore: {master: arena, ruleset: d100, name: Encore set, gear: [encore-mail, encore-cuffs], price: 900, tier: 3, suits: quarryman}

  hatchet: {master: coliseum, ruleset: d100, gear: [hatchet], price: 45, suits: cardsharp}
  lash: {master: coliseum, ruleset: d100, gear: [lash], price: 90, suits: lamplighter}
  greataxe: {master: coliseum, ruleset: d100, gear: [greataxe], price: 90, suits: quarryman}
  cinder-staff: {master: coliseum, ruleset: d100, gear: [cinder-staff], price: 70, suits: kilnwitch}
  toad-hide-wraps: {master: coliseum, ruleset: d100, gear: [toad-hide-wraps], price: 70, suits: ferryman}
  hare-tonic: {master: coliseum, ruleset: d100, gear: [hare-tonic], price: 8, suits: sapper}
  troll-broth: {master: coliseum, ruleset: d100, gear: [troll-broth], price: 8, suits: fowler}
  stoneskin-philtre: {master: coliseum, ruleset: d100, gear: [stoneskin-philtre], price: 8, suits: ferryman}
  scroll-of-mending: {master: coliseum, ruleset: d100, gear: [scroll-of-mending], price: 8, suits: kilnwitch}
  scroll-of-warding: {master: coliseum, ruleset: d100, gear: [scroll-of-warding], price: 8, suits: kilnwitch}
  scroll-of-daring: {master: coliseum, ruleset: d100, gear: [scroll-of-daring], price: 8, suits: fowler}
  scroll-of-embers: {master: coliseum, ruleset: d100, gear: [scroll-of-embers], price: 8, suits: sapper}
  healing-draught: {master: coliseum, ruleset: d100, gear: [healing-draught], price: 8, suits: sapper}
  rapier: {master: coliseum, ruleset: d100, gear: [rapier], price: 220, tier: 2, suits: gatewarden}
  trident: {master: coliseum, ruleset: d100, gear: [trident], price: 220, tier: 2, suits: gatewarden}
  rime-wand: {master: coliseum, ruleset: d100, gear: [rime-wand], price: 220, tier: 2, suits: kilnwitch}
  roc-sinew-bow: {master: coliseum, ruleset: d100, gear: [roc-sinew-bow], price: 220, tier: 2, suits: fowler}
  tusk-pike: {master: coliseum, ruleset: d100, gear: [tusk-pike], price: 220, tier: 2, suits: sapper}
  arc-blade: {master: coliseum, ruleset: d100, gear: [arc-blade], price: 440, tier: 3, suits: kilnwitch}
  giants-thighbone: {master: coliseum, ruleset: d100, gear: [giants-thighbone], price: 440, tier: 3, suits: quarryman}
  adders-tongue: {master: coliseum, ruleset: d100, gear: [adders-tongue], price: 440, tier: 3, suits: cardsharp}
  unbeatens-chains: {master: coliseum, ruleset: d100, gear: [unbeatens-chains], price: 440, tier: 3, suits: ferryman}
