format: 1

# tests/bench/gear.py measures each against the Card that it suits.
offers:
  ap-cudgel: {master: proving-grounds, ruleset: action-points, gear: [cudgel], price: 35, suits: farrier}
  ap-sling: {master: proving-grounds, ruleset: action-points, gear: [sling], price: 40, suits: poacher}
  ap-javelins: {master: proving-grounds, ruleset: action-points, gear: [javelins], price: 55, suits: fencer}
  ap-boar-spear: {master: proving-grounds, ruleset: action-points, gear: [boar-spear], price: 90, suits: gaffer}
  ap-levy-bow: {master: proving-grounds, ruleset: action-points, gear: [levy-bow], price: 70, suits: poacher}
  ap-iron-shod-staff: {master: proving-grounds, ruleset: action-points, gear: [iron-shod-staff], price: 70, suits: pilgrim}
  ap-padded-jack: {master: proving-grounds, ruleset: action-points, gear: [padded-jack], price: 80, suits: cantor}
  ap-runners-leathers: {master: proving-grounds, ruleset: action-points, gear: [runners-leathers], price: 80, suits: farrier}
  ap-halberd: {master: proving-grounds, ruleset: action-points, gear: [halberd], price: 220, tier: 2, suits: juggler}
  ap-windlass-crossbow: {master: proving-grounds, ruleset: action-points, gear: [windlass-crossbow], price: 220, tier: 2, suits: poacher}
  ap-watch-sword: {master: proving-grounds, ruleset: action-points, gear: [watch-sword], price: 220, tier: 2, suits: tollkeeper}
  ap-pioneers-axe: {master: proving-grounds, ruleset: action-points, gear: [pioneers-axe], price: 220, tier: 2, suits: woodcutter}
  ap-signal-horn: {master: proving-grounds, ruleset: action-points, gear: [signal-horn], price: 220, tier: 2, suits: cantor}
  ap-boarding-hook: {master: proving-grounds, ruleset: action-points, gear: [boarding-hook], price: 220, tier: 2, suits: gaffer}
  ap-grenades: {master: proving-grounds, ruleset: action-points, gear: [grenades], price: 220, tier: 2, suits: apothecary}
  ap-pavise-coat: {master: proving-grounds, ruleset: action-points, gear: [pavise-coat], price: 240, tier: 2, suits: woodcutter}
  ap-line-mail: {master: proving-grounds, ruleset: action-points, gear: [line-mail], price: 240, tier: 2, suits: poacher}
  ap-provosts-rapier: {master: proving-grounds, ruleset: action-points, gear: [provosts-rapier], price: 440, tier: 3, suits: fencer}
  ap-wall-bow: {master: proving-grounds, ruleset: action-points, gear: [wall-bow], price: 440, tier: 3, suits: poacher}
  ap-colour-staff: {master: proving-grounds, ruleset: action-points, gear: [colour-staff], price: 440, tier: 3, suits: pilgrim}
  ap-armourers-sledge: {master: proving-grounds, ruleset: action-points, gear: [armourers-sledge], price: 440, tier: 3, suits: farrier}
  ap-rearguards-cuirass: {master: proving-grounds, ruleset: action-points, gear: [rearguards-cuirass], price: 460, tier: 3, suits: fencer}

  ap-burr-brooch: {master: arena, ruleset: action-points, gear: [burr-brooch], price: 55, suits: farrier}
  ap-openers-coin: {master: arena, ruleset: action-points, gear: [openers-coin], price: 55, suits: woodcutter}
  ap-underdogs-ribbon: {master: arena, ruleset: action-points, gear: [underdogs-ribbon], price: 55, suits: cantor}
  ap-smelling-salts: {master: arena, ruleset: action-points, gear: [smelling-salts], price: 8, suits: pilgrim}
  ap-trail-bread: {master: arena, ruleset: action-points, gear: [trail-bread], price: 8, suits: juggler}
  ap-dressing: {master: arena, ruleset: action-points, gear: [dressing], price: 8, suits: juggler}
  ap-snuff: {master: arena, ruleset: action-points, gear: [snuff], price: 8, suits: juggler}
  ap-war-paint: {master: arena, ruleset: action-points, gear: [war-paint], price: 8, suits: juggler}
  ap-bark-salve: {master: arena, ruleset: action-points, gear: [bark-salve], price: 8, suits: farrier}
  ap-hedgehog: {master: arena, ruleset: action-points, name: Hedgehog set, gear: [hedgehog-coat, hedgehog-collar], price: 600, tier: 2, suits: tollkeeper}
  ap-high-wire: {master: arena, ruleset: action-points, name: High Wire set, gear: [high-wire-silks, high-wire-sash], price: 600, tier: 2, suits: poacher}
  ap-top-of-the-bill: {master: arena, ruleset: action-points, name: Top of the Bill set, gear: [spangled-coat, laurel-wreath], price: 900, tier: 3, suits: juggler}

  ap-sandbag: {master: coliseum, ruleset: action-points, gear: [sandbag], price: 45, suits: tollkeeper}
  ap-bolas: {master: coliseum, ruleset: action-points, gear: [bolas], price: 55, suits: poacher}
  ap-stiletto: {master: coliseum, ruleset: action-points, gear: [stiletto], price: 90, suits: juggler}
  ap-blowpipe: {master: coliseum, ruleset: action-points, gear: [blowpipe], price: 90, suits: fencer}
  ap-bone-whistle: {master: coliseum, ruleset: action-points, gear: [bone-whistle], price: 70, suits: cantor}
  ap-eel-hook: {master: coliseum, ruleset: action-points, gear: [eel-hook], price: 70, suits: gaffer}
  ap-fen-gas-flasks: {master: coliseum, ruleset: action-points, gear: [fen-gas-flasks], price: 70, suits: apothecary}
  ap-cordial: {master: coliseum, ruleset: action-points, gear: [cordial], price: 8, suits: juggler}
  ap-restorative: {master: coliseum, ruleset: action-points, gear: [restorative], price: 8, suits: fencer}
  ap-war-pick: {master: coliseum, ruleset: action-points, gear: [war-pick], price: 220, tier: 2, suits: juggler}
  ap-maul: {master: coliseum, ruleset: action-points, gear: [maul], price: 220, tier: 2, suits: juggler}
  ap-stilt-beak-foil: {master: coliseum, ruleset: action-points, gear: [stilt-beak-foil], price: 220, tier: 2, suits: fencer}
  ap-thornwood-bow: {master: coliseum, ruleset: action-points, gear: [thornwood-bow], price: 220, tier: 2, suits: poacher}
  ap-wardens-clapper: {master: coliseum, ruleset: action-points, gear: [wardens-clapper], price: 220, tier: 2, suits: pilgrim}
  ap-millstone-hammer: {master: coliseum, ruleset: action-points, gear: [millstone-hammer], price: 220, tier: 2, suits: farrier}
  ap-wights-cleaver: {master: coliseum, ruleset: action-points, gear: [wights-cleaver], price: 440, tier: 3, suits: tollkeeper}
  ap-mourners-axe: {master: coliseum, ruleset: action-points, gear: [mourners-axe], price: 440, tier: 3, suits: woodcutter}
  ap-passing-bell: {master: coliseum, ruleset: action-points, gear: [passing-bell], price: 440, tier: 3, suits: cantor}
  ap-weir-harpoon: {master: coliseum, ruleset: action-points, gear: [weir-harpoon], price: 440, tier: 3, suits: gaffer}
  ap-bottled-plague: {master: coliseum, ruleset: action-points, gear: [bottled-plague], price: 440, tier: 3, suits: apothecary}
  ap-fen-cat-claws: {master: coliseum, ruleset: action-points, gear: [fen-cat-claws], price: 440, tier: 3, suits: poacher}
