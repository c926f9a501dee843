format: 1
ruleset: action-points

# Every ruleset has these ids, so an encounter that keeps to them can be played under all three.
weapons:
  cur-teeth: {name: Sharp teeth, ap: 6, damage: 1d6+2}
  hired-blade: {name: Blade, ap: 6, damage: 2d6+2}
  war-sling: {name: Sling, ap: 6, damage: 1d8+1, range: 6}
  ogre-fists: {name: Great fists, ap: 7, damage: 2d8+4, staggers: 1}
  warlord-sword: {name: Broad blade, ap: 6, damage: 2d6+4}
  cold-touch: {name: Cold touch, ap: 6, damage: 1d8+1, mental: true, range: 3}
  dead-weight: {name: Heavy hands, ap: 4, damage: 2d6+1}
  hex-bolt: {name: Hex, ap: 6, damage: 1d8+2, range: 4}
  drake-jaws: {name: Jaws, ap: 6, damage: 2d8+4}

monsters:
  cur:
    health: 5
    hunts: weakest
    sheet:
      name: Cur
      text: Quick, hungry and soon dealt with.
      hero: false
      size: small
      bought: {ap: 4, end: 14, off: 4}
      weapon: cur-teeth

  cutthroat:
    health: 12
    sheet:
      name: Cutthroat
      text: A hired blade, about half a match for you.
      hero: false
      bought: {ap: 4, end: 20, off: 5}
      weapon: hired-blade

  slinger:
    health: 6
    hunts: weakest
    sheet:
      name: Slinger
      text: Dangerous from far off, and soft up close.
      hero: false
      bought: {ap: 4, end: 14, off: 5}
      weapon: war-sling

  ogre:
    health: 21
    areas: [{name: Wide swing, shape: around, harm: 22, push: 1}]
    sheet:
      name: Ogre
      text: Slow and very strong. Keep out of its swing.
      hero: false
      size: large
      scores: {str: 2}
      bought: {ap: 5, end: 24, off: 5}
      weapon: ogre-fists

  warlord:
    health: 21
    hunts: strongest
    sheet:
      name: Warlord
      text: Armoured, and used to being obeyed.
      hero: false
      scores: {str: 1}
      bought: {ap: 5, end: 24, off: 6, def: 2}
      weapon: warlord-sword

  wraith:
    health: 10
    fear: 12
    sheet:
      name: Wraith
      text: The sight of it is half of the harm.
      hero: false
      bought: {ap: 4, end: 14, off: 4}
      weapon: cold-touch

  shambler:
    health: 18
    sheet:
      name: Shambler
      text: It is slow, and it does not stop.
      hero: false
      bought: {off: 4}
      weapon: dead-weight

  hexer:
    health: 10
    areas: [{name: Creeping rot, shape: burst, harm: 18, lingers: 2}]
    sheet:
      name: Hexer
      text: Spoils the ground under your feet, so keep moving.
      hero: false
      bought: {ap: 4, end: 14, off: 5}
      weapon: hex-bolt

  drake:
    health: 46
    areas: [{name: Scalding breath, shape: line, size: 8, harm: 25, every: 2}]
    phases:
      - name: The scales crack
        text: Heat pours out of it. Do not linger at its side.
        below: 50
        hunts: last-attacker
        aura: 6
        areas: [{name: Tail lash, shape: around, size: 2, harm: 20, push: 2, every: 2}]
    sheet:
      name: Drake
      text: It breathes in a straight line, and is worse once it is hurt.
      hero: false
      size: large
      bought: {ap: 5, end: 40, off: 7}
      weapon: drake-jaws

  totem:
    health: 10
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
    health: 17
    sheet:
      name: Guard
      text: Steady, and glad of your help.
      hero: false
      bought: {ap: 4, end: 14, off: 4, def: 1}
      weapon: broadsword
