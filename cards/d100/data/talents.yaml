format: 1
ruleset: d100

talents:
  crafting:
    name: Crafting
    text: A Talent. You can craft in the Boneyard again sooner.
    attribute: artistry
    helps: crafting
  lockpicking:
    name: Lockpicking
    text: A Skill, for checks at a Game Master's table.
    attribute: artistry
  trapcraft:
    name: Trapcraft
    text: A Skill. +3 to avoid a trap.
    attribute: perception
    helps: traps
  tracking:
    name: Tracking
    text: A Talent, for checks at a Game Master's table.
    attribute: perception
  wrestling:
    name: Wrestling
    text: A Skill. +3 to shove and to grapple.
    attribute: physique
    helps: grappling
  first-aid:
    name: First aid
    text: A Skill. +1 to whatever you heal with.
    attribute: wisdom
    helps: healing
