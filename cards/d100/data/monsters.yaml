format: 1
ruleset: d100

# Each of these beats its bearer's punch, which a monster would otherwise prefer.
weapons:
  tusks: {name: Tusks, damage: 1d6+2, tags: [piercing]}
  small-teeth: {name: Small teeth, damage: 1d6, tags: [piercing]}
  venom-fangs:
    name: Venom fangs
    damage: 1d6+2
    tags: [piercing]
    effects: [{status: poisoned, turns: 3, amount: 3, difs: 65}]
  rending-claws:
    name: Rending claws
    damage: 1d6+2
    tags: [slashing]
    effects: [{status: bleeding, turns: 2, amount: 2, difs: 50}]
  great-fists: {name: Great fists, damage: 2d6, tags: [blunt]}
  lashing-tongue: {name: Lashing tongue, damage: 1d6+2, tags: [blunt], range: 3, atts: 5}
  thorn-whips: {name: Thorn whips, damage: 1d6+2, tags: [slashing], range: 2}
  cold-touch: {name: Cold touch, damage: 2d6+1, tags: [frost, magic], range: 3}
  spat-embers: {name: Spat embers, damage: 2d6+1, tags: [fire, magic], range: 4}
  forked-spark: {name: Forked spark, damage: 2d6+1, tags: [storm, magic], range: 4}

armours:
  thin-hide: {name: Thin hide, type: cloth, bonus: 5}
  thick-hide: {name: Thick hide, type: light}
  scales: {name: Scales, type: medium}
  stone-skin: {name: Stone skin, type: heavy}

monsters:
  sand-boar:
    difficulty: easy
    health: 90
    hunts: last-attacker
    areas: [{name: Headlong rush, shape: line, size: 8, harm: 25, push: 2, every: 2}]
    sheet:
      name: Sand boar
      text: It paws the ground before it charges. Step aside.
      traits: {strength: 1, spirit: 3}
      armour: thick-hide
      main_hand: tusks

  cistern-adder:
    difficulty: easy
    health: 76
    hunts: weakest
    sheet:
      name: Cistern adder
      text: The bite is nothing. The poison is the rest of your day.
      traits: {agility: 4, dexterity: 4, spirit: 3}
      armour: thin-hide
      main_hand: venom-fangs

  bellows-toad:
    difficulty: easy
    health: 100
    hunts: furthest
    areas: [{name: Marsh gas, shape: burst, harm: 16, lingers: 2}]
    sheet:
      name: Bellows toad
      text: Its tongue reaches three squares, and its breath stays where it lands.
      traits: {strength: 1, spirit: 3, constitution: 10}
      armour: thin-hide
      main_hand: lashing-tongue

  gallows-hound:
    difficulty: easy
    health: 86
    hunts: weakest
    fear: 15
    sheet:
      name: Gallows hound
      text: Few can hear it howl and keep their grip.
      traits: {agility: 3, spirit: 3, courage: 10}
      armour: thin-hide
      main_hand: rending-claws

  kiln-drake:
    difficulty: normal
    health: 67
    hunts: strongest
    areas: [{name: Furnace breath, shape: line, size: 7, harm: 30, lingers: 1, every: 2}]
    sheet:
      name: Kiln drake
      text: It breathes fire in a line, and the sand burns on afterwards.
      size: goliath
      traits: {resistance: 10, spirit: 3, strength: 3, defense: 4, constitution: 20}
      armour: scales
      main_hand: spat-embers

  bramble-hulk:
    difficulty: normal
    health: 58
    aura: 4
    regrows: 3
    sheet:
      name: Bramble hulk
      text: Thorns tear whoever stands beside it, and what you cut off grows back.
      traits: {strength: 3, spirit: 3, agility: 4, defense: 7, constitution: 20}
      armour: thick-hide
      main_hand: thorn-whips

  pale-mourner:
    difficulty: normal
    health: 104
    hunts: last-attacker
    fear: 20
    areas: [{name: Grave chill, shape: burst, harm: 20, every: 3}]
    sheet:
      name: Pale mourner
      text: It wears the face of someone you buried.
      traits: {defense: 8, resistance: 10, courage: 20, spirit: 3, agility: 1, strength: 1, constitution: 10}
      resists: frost
      armour: thin-hide
      main_hand: cold-touch

  cairn-giant:
    difficulty: normal
    health: 42
    areas:
      - {name: Stamp, shape: around, size: 1, harm: 25, push: 2, every: 4}
      - {name: Hurled boulder, shape: burst, range: 12, harm: 30, every: 2}
    sheet:
      name: Cairn giant
      text: Slow, and made of the stones that it throws. Blunt blows and magic crack it.
      size: goliath
      traits: {strength: 3, courage: 10, spirit: 3, agility: 2, defense: 7}
      armour: stone-skin
      main_hand: great-fists

  brood-mother:
    difficulty: hard
    health: 88
    hunts: weakest
    areas: [{name: Venom spray, shape: burst, range: 6, harm: 16, lingers: 2}]
    phases:
      - name: The hatching
        text: The sac on her back splits open.
        below: 50
        hunts: last-attacker
        summons: [broodling, broodling]
    sheet:
      name: Brood mother
      text: A spider as wide as a cart. She has not come alone.
      traits: {strength: 1, dexterity: 4, constitution: 10, spirit: 3}
      armour: thick-hide
      main_hand: venom-fangs

  broodling:
    health: 6
    hunts: weakest
    sheet:
      name: Broodling
      text: Small, soft and hungry.
      size: small
      armour: thin-hide
      main_hand: small-teeth

  storm-roc:
    difficulty: hard
    health: 110
    hunts: furthest
    areas: [{name: Wingbeat, shape: around, size: 1, harm: 15, push: 3}]
    phases:
      - name: The storm breaks
        text: Lightning follows wherever it looks.
        below: 50
        hunts: strongest
        areas: [{name: Thunderbolt, shape: burst, range: 12, harm: 30, every: 1}]
    sheet:
      name: Storm roc
      text: Its wings throw you back, and a wounded roc calls the lightning.
      size: goliath
      traits: {agility: 5, resistance: 10, spirit: 3}
      resists: storm
      armour: thick-hide
      main_hand: forked-spark

  unbeaten:
    difficulty: hard
    health: 100
    hunts: strongest
    phases:
      - name: The chains come off
        text: He swings them in a circle.
        below: 66
        hunts: strongest
        areas: [{name: Chain sweep, shape: around, size: 2, harm: 20, push: 1}]
      - name: The last roar
        text: He fights twice a round now.
        below: 25
        hunts: last-attacker
        fear: 15
        frenzy: true
    sheet:
      name: Old Unbeaten
      text: An ape who has outlived forty champions. He gets worse as he bleeds.
      size: goliath
      traits: {strength: 1, courage: 10, spirit: 3}
      armour: thick-hide
      main_hand: great-fists
