format: 1
ruleset: action-points

cards:
  tollkeeper:
    name: Brannoch the Tollkeeper
    text: Sword and shield. Hard to hit, and makes friends so too.
    race: Human
    class: Guard
    scores: {str: 1, con: 1}
    bought: {hp: 15, ap: 2, off: 2, def: 3}
    weapon: broadsword
    powers: [shield-wall]

  fencer:
    name: Sabeth the Fencer
    text: Two short Turns a round. Each holds one thrust, or a few steps and a feint.
    race: Shellback
    class: Duellist
    scores: {dex: 1, fort: 2}
    bought: {turns: 1, hp: 15}
    weapon: rapier
    powers: [lunge, feint]
    species: shellback

  woodcutter:
    name: Old Torvald the Woodcutter
    text: One great blow a Turn, and the HP to wait for it to land.
    race: Giantkin
    class: Brute
    size: large
    scores: {str: 2}
    bought: {hp: 22, ap: 1, off: 3}
    weapon: felling-axe
    powers: [reap]

  poacher:
    name: Linnet the Poacher
    text: Two arrows a Turn. Hobble whoever runs at you, and shoot from behind walls.
    race: Human
    class: Archer
    scores: {dex: 2, fort: 1}
    bought: {hp: 15, off: 4}
    weapon: hunting-bow
    sidearm: dirk
    untrained: [dirk]
    powers: [hobbling-shot]

  pilgrim:
    name: Brother Ansel the Pilgrim
    text: Kills nobody. Batter an enemy's END until it drops, and sweep its AP away.
    race: Human
    class: Monk
    scores: {str: 1, dex: 1, fort: 1}
    bought: {hp: 19, ap: 1, off: 2, end: 3}
    weapon: quarterstaff
    powers: [leg-sweep]

  cantor:
    name: Ysolde the Cantor
    text: Attacks the mind, where no shield helps, and patches up the dying.
    race: Human
    class: Mystic
    scores: {ego: 3}
    bought: {hp: 13, ap: 2, off: 3, end: 10}
    weapon: tuning-fork
    powers: [dread-chord, field-surgery]

  gaffer:
    name: Marit the Gaffer
    text: Long legs and a longer hook. Strike from two squares, and drive enemies into walls.
    race: Heronfolk
    species: heronfolk
    class: Spearman
    scores: {str: 1, dex: 1}
    bought: {hp: 18, ap: 1, off: 2, def: 1, end: 10}
    weapon: gaff
    powers: [drive-back]

  apothecary:
    name: Nim the Apothecary
    text: Small, and hard to hit. Throw flasks that go on hurting, and dose your friends.
    race: Fenling
    species: fenling
    class: Alchemist
    size: small
    scores: {dex: 1, con: 1}
    bought: {hp: 20, off: 3, end: 10}
    weapon: flasks
    powers: [tonic]

  farrier:
    name: Gudrun the Farrier
    text: Every blow of her hammer costs its target AP. Ring it on the ground in a crowd.
    race: Giantkin
    species: giantkin
    class: Smith
    scores: {str: 2, con: 1, fort: 2}
    bought: {hp: 15, ap: 2, off: 2, end: 5}
    weapon: shoeing-hammer
    powers: [anvil-ring]

  juggler:
    name: Pell the Juggler
    text: Three knives a Turn, from a short way off. Jeer at whoever throws things back.
    race: Human
    class: Tumbler
    scores: {dex: 2}
    bought: {hp: 15, ap: 3, off: 2}
    weapon: throwing-knives
    powers: [jeer]
