format: 1
ruleset: action-points

# Every ruleset has these ids, so an encounter that keeps to them can be played under all three.
weapons:
  cur-teeth: {name: Small teeth, ap: 6, damage: 1d4}

monsters:
  cur:
    health: 6
    hunts: weakest
    sheet:
      name: Cur
      text: Quick, hungry and soon dealt with.
      hero: false
      size: small
      bought: {ap: 4, end: 10}
      weapon: cur-teeth

  cutthroat:
    health: 14
    sheet:
      name: Cutthroat
      text: A hired blade, about half a match for you.
      hero: false
      bought: {ap: 4, end: 14, off: 1}
      weapon: broadsword

  slinger:
    health: 9
    hunts: weakest
    sheet:
      name: Slinger
      text: Dangerous from far off, and soft up close.
      hero: false
      bought: {ap: 4, end: 10, off: 1}
      weapon: sling

  ogre:
    health: 32
    areas: [{name: Wide swing, shape: around, harm: 22, push: 1}]
    sheet:
      name: Ogre
      text: Slow and very strong. Keep out of its swing.
      hero: false
      size: large
      scores: {str: 2}
      bought: {ap: 5, end: 24, off: 2}
      weapon: war-pick

  warlord:
    health: 28
    hunts: strongest
    sheet:
      name: Warlord
      text: Armoured, and used to being obeyed.
      hero: false
      scores: {str: 1}
      bought: {ap: 5, end: 24, off: 3, def: 2}
      weapon: broadsword

  wraith:
    health: 13
    fear: 12
    sheet:
      name: Wraith
      text: The sight of it is half of the harm.
      hero: false
      bought: {ap: 4, end: 14, off: 2}
      weapon: keening

  totem:
    health: 15
    areas: [{name: Falling fire, shape: burst, range: 12, harm: 16, every: 2}]
    sheet:
      name: Totem
      text: It cannot walk, and it does not need to.
      hero: false
      size: large
      bought: {end: 30}

  carter:
    health: 22
    sheet:
      name: Carter
      text: No fighter.
      hero: false
      bought: {ap: 1, end: 14}

  guard:
    health: 19
    sheet:
      name: Guard
      text: Steady, and glad of your help.
      hero: false
      bought: {ap: 4, end: 14, off: 1, def: 1}
      weapon: broadsword
