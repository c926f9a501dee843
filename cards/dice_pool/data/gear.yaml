format: 1
ruleset: dice-pool

weapons:
  hull-knife: {name: Hull knife, damage: 31, pierce: 5, kg: 1, lent_to: {initiative: 8}}
  breaching-maul: {name: Breaching maul, damage: 43, kg: 14, carry: 6, lent_to: {toughness: 4}}
  flare-pistol: {name: Flare pistol, damage: 44, range: 6, kg: 1, lent_to: {presence: 6}}
  survey-rifle: {name: Survey rifle, damage: 42, range: 7, kg: 5, carry: 2, acuity: 2, lent_to: {dexterity: 9}}
  rivet-cannon: {name: Rivet cannon, damage: 47, range: 8, kg: 22, carry: 8}
  docking-pole: {name: Docking pole, damage: 54, range: 2, kg: 9, carry: 5, lent_to: {speed: 7}}
  service-pistol: {name: Service pistol, damage: 48, range: 7, kg: 1, lent_to: {wits: 8}}
  dart-gun:
    name: Dart gun
    text: The target has 2 AP less for a turn.
    damage: 45
    range: 5
    effect: {status: rattled, amount: 2}
    kg: 2
    acuity: 6
  weld-lance:
    name: Weld lance
    text: Sets its target burning.
    damage: 43
    range: 2
    effect: {status: burning, amount: 4}
    kg: 9
    carry: 4
    lent_to: {grit: 7}
  arc-rig:
    name: Arc rig
    text: A Hack test turns the target's own gear on it.
    test: hack
    damage: 33
    pierce: 5
    range: 6
    kg: 4
    acuity: 4
    lent_to: {focus: 8}

armours:
  work-jacket: {name: Work jacket, armor: 8, kg: 3}
  mesh-vest: {name: Mesh vest, armor: 9, kg: 8, carry: 2}
  field-weave: {name: Field weave, armor: 9, kg: 3, acuity: 4}
  dock-plate: {name: Dock plate, armor: 15, kg: 25, carry: 6, lent_to: {carry: 8}}

augs:
  piston-arm:
    name: Piston arm
    text: A blow that throws its target back a square, and slams for 8.
    damage: 46
    push: 1
    stamina: 3
    kg: 6
    carry: 4
    slam: 8
  rangefinder:
    name: Rangefinder
    text: +5 AP on this turn's attack.
    target: self
    quick: true
    effect: {status: sharp, amount: 5}
    stamina: 4
    acuity: 3
    lent_to: {dexterity: 9}
  reflex-coil:
    name: Reflex coil
    text: Attacks on you are 4 harder until your next turn.
    target: self
    quick: true
    effect: {status: evasive, turns: 0, amount: 4}
    stamina: 4
    acuity: 2
    lent_to: {initiative: 8}
  barrier:
    name: Barrier
    text: 12 more armour for you or a friend, until their next turn.
    target: ally
    range: 4
    quick: true
    effect: {status: shielded, turns: 0, amount: 12}
    stamina: 7
    acuity: 4
  overload:
    name: Overload
    text: A Hack test on a target and the enemies beside it, which sets them burning.
    test: hack
    range: 6
    radius: 1
    damage: 26
    effect: {status: burning, turns: 2, amount: 6}
    stamina: 9
    acuity: 4
  suture-swarm:
    name: Suture swarm
    text: Heals 30, and can raise the incapacitated.
    target: ally
    range: 3
    heal: 30
    stamina: 9
    acuity: 3
  slag-shell:
    name: Slag shell
    text: Bursts on a target and the enemies beside it.
    range: 6
    radius: 1
    damage: 44
    stamina: 7
    kg: 8
    carry: 8
  mag-boots:
    name: Mag boots
    text: 8 more armour until your next turn.
    target: self
    quick: true
    effect: {status: shielded, turns: 0, amount: 8}
    stamina: 6
    kg: 6
    carry: 5
  adrenal-jet:
    name: Adrenal jet
    text: +3 AP on attacks for two turns, for you or a friend.
    target: ally
    range: 3
    quick: true
    effect: {status: sharp, turns: 2, amount: 3}
    stamina: 3
    acuity: 6
  spark-shower:
    name: Spark shower
    text: Burns every enemy within 2 squares.
    target: around
    radius: 2
    damage: 24
    effect: {status: burning, turns: 2, amount: 5}
    stamina: 8
    kg: 4
    carry: 4
  snap-shot:
    name: Snap shot
    text: A quick, light shot, besides your main action.
    quick: true
    range: 7
    damage: 12
    stamina: 11
    acuity: 4
    lent_to: {wits: 8}
