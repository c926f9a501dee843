format: 1
ruleset: action-points

weapons:
  eel-jaws: {name: Eel jaws, ap: 5, damage: 1d6+2}
  iron-pendulum: {name: Iron pendulum, ap: 7, damage: 1d8+1, range: 2}
  keening: {name: Keening, ap: 6, damage: 1d4+1, mental: true, range: 4}
  spat-stones: {name: Spat stones, ap: 6, damage: 1d6+1, range: 7}
  quick-claws: {name: Quick claws, ap: 5, damage: 1d4+2}
  thorn-volley: {name: Thorn volley, ap: 6, damage: 1d8+4, range: 8}
  torn-slates: {name: Torn slates, ap: 6, damage: 1d4+4, range: 5}

powers:
  crush:
    {name: Crush, text: Non-lethal., ap: 5, end: 6, damage: 2d6, harms: end, staggers: 2}
  grave-breath:
    name: Grave breath
    text: Against MD. It takes LIFE itself.
    ap: 6
    end: 20
    damage: 1d2-1
    harms: life
    mental: true
    range: 2

monsters:
  weir-eel:
    difficulty: easy
    health: 28
    hunts: weakest
    areas: [{name: Thrash, shape: around, harm: 18, push: 1}]
    sheet:
      name: Weir eel
      text: It is slow on dry ground. Do not meet it in the water.
      hero: false
      size: large
      movement: swim
      bought: {ap: 6, end: 16}
      weapon: eel-jaws
      powers: [crush]

  belfry-warden:
    difficulty: normal
    health: 23
    areas: [{name: The hour strikes, shape: around, size: 2, harm: 22}]
    sheet:
      name: Belfry warden
      text: A clockwork bell-ringer. It moves twice a round, to the second.
      hero: false
      size: large
      bought: {turns: 1, ap: 3, end: 15, off: 2, def: 3}
      weapon: iron-pendulum

  grey-mourner:
    difficulty: hard
    health: 36
    fear: 12
    hunts: strongest
    phases:
      - name: The veil comes off
        below: 40
        areas: [{name: Dirge, shape: burst, harm: 20, every: 2}]
    sheet:
      name: Grey mourner
      text: It has three Turns a round, and grieves for you in each of them.
      hero: false
      bought: {turns: 2, ap: 2, end: 28, def: 2}
      weapon: keening
      powers: [grave-breath]

  marsh-stilt:
    difficulty: easy
    health: 25
    hunts: furthest
    sheet:
      name: Marsh stilt
      text: It wades round the edge, and spits stones from a long way off.
      hero: false
      size: large
      bought: {ap: 7, end: 15, off: 4, def: 3}
      weapon: spat-stones

  fen-cat:
    difficulty: normal
    health: 25
    hunts: furthest
    sheet:
      name: Fen cat
      text: Nothing outruns it, but its claws are easy to turn aside.
      hero: false
      bought: {turns: 1, ap: 5, end: 13}
      weapon: quick-claws

  thorn-archer:
    difficulty: normal
    health: 27
    areas: [{name: Bramble snare, shape: burst, harm: 15, lingers: 1}]
    sheet:
      name: Thorn archer
      text: A hedge that has learnt to shoot. It is soft at the heart.
      hero: false
      size: large
      bought: {ap: 7, end: 19, off: 1, def: 1}
      weapon: thorn-volley

  mill-wight:
    difficulty: hard
    health: 23
    hunts: last-attacker
    phases:
      - name: The sails turn
        below: 40
        areas: [{name: Flying slates, shape: line, size: 8, harm: 20, every: 2}]
    sheet:
      name: Mill wight
      text: It comes on like a gale, and throws what it has torn up.
      hero: false
      size: large
      scores: {ego: 2}
      bought: {turns: 1, ap: 7, end: 12, off: 2}
      weapon: torn-slates
