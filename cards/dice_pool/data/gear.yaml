format: 1
ruleset: dice-pool

weapons:
  hull-knife: {name: Hull knife, damage: 31, pierce: 5, kg: 1, lent_to: {initiative: 8}}
  breaching-maul: {name: Breaching maul, damage: 43, kg: 14, carry: 6, lent_to: {toughness: 4}}
  shock-baton: {name: Shock baton, damage: 48, kg: 2, carry: 1, acuity: 1}
  boat-hook: {name: Boat hook, damage: 44, range: 2, kg: 4, carry: 2}
  plasma-torch:
    name: Plasma torch
    text: Sets its target burning.
    damage: 38
    range: 2
    effect: {status: burning, amount: 6}
    kg: 7
    carry: 3
    acuity: 3
  pry-bar: {name: Pry bar, damage: 45, kg: 4, carry: 2}
  bolt-thrower: {name: Bolt thrower, damage: 40, pierce: 6, range: 7, kg: 6, carry: 3}
  scatter-gun: {name: Scatter gun, damage: 48, range: 3, kg: 5, carry: 4}
  line-gun: {name: Line gun, text: Knocks its target back a square., damage: 42, range: 5, push: 1, kg: 7, carry: 4}
  ram-gauntlet: {name: Ram gauntlet, text: Knocks its target back a square., damage: 47, push: 1, kg: 8, carry: 5}
  signal-spike: {name: Signal spike, text: A Hack test., test: hack, damage: 38, pierce: 5, kg: 1, acuity: 3}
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
  hazard-suit: {name: Hazard suit, armor: 12, kg: 16, carry: 4, acuity: 1}
  quilted-liner: {name: Quilted liner, armor: 7, kg: 12}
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
  flash-array:
    name: Flash array
    text: A Hack test on each enemy within 2 squares, which then has 4 AP less for a turn.
    target: around
    radius: 2
    quick: true
    test: hack
    against: 8
    effect: {status: rattled, amount: 4}
    stamina: 6
    acuity: 2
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

items:
  med-patch: {name: Med patch, text: Heals 20., target: ally, quick: true, heal: 20, kg: 1}
  trauma-kit: {name: Trauma kit, text: Heals 45., target: ally, heal: 45, kg: 3}
  stim:
    name: Stim
    text: +4 AP on attacks for two turns.
    target: self
    quick: true
    effect: {status: sharp, turns: 2, amount: 4}
  foam-shell:
    name: Foam shell
    text: 15 more armour, until its wearer's next turn.
    target: ally
    quick: true
    effect: {status: shielded, turns: 0, amount: 15}
    kg: 2
  jitter-dose:
    name: Jitter dose
    text: Attacks on you are 5 harder until your next turn.
    target: self
    quick: true
    effect: {status: evasive, turns: 0, amount: 5}
