format: 1
ruleset: dice-pool

cards:
  breaker:
    name: Dagny the Hullbreaker
    text: Slow, thick-skinned and armed with a maul. Sprint in and stay there.
    race: Human
    class: Salvager
    actives: {strength: 10, agility: 8, vitality: 12, intelligence: 4, resolve: 8, instinct: 6}
    passives: {carry: 6, speed: 4, dexterity: 5, endurance: 3, health: 8, toughness: 4, acuity: 1, focus: 3, grit: 5, presence: 3, initiative: 2, wits: 4}
    weapon: breaching-maul
    armour: mesh-vest
    augs: [piston-arm]

  surveyor:
    name: Okoro the Surveyor
    text: The longest reach and the surest aim. Keep your distance.
    race: Human
    class: Sharpshooter
    actives: {strength: 6, agility: 12, vitality: 10, intelligence: 8, resolve: 4, instinct: 8}
    passives: {carry: 2, speed: 4, dexterity: 9, endurance: 3, health: 7, toughness: 3, acuity: 3, focus: 5, grit: 2, presence: 2, initiative: 3, wits: 5}
    weapon: survey-rifle
    armour: work-jacket
    augs: [rangefinder]

  courier:
    name: Pim the Courier
    text: Fast, first to act and hard to hit. Evade, and cut through the seams.
    race: Human
    class: Runner
    actives: {strength: 8, agility: 10, vitality: 12, intelligence: 4, resolve: 6, instinct: 8}
    passives: {carry: 2, speed: 6, dexterity: 7, endurance: 3, health: 8, toughness: 4, acuity: 2, focus: 2, grit: 5, presence: 1, initiative: 8, wits: 0}
    weapon: hull-knife
    armour: work-jacket
    augs: [reflex-coil]

  splicer:
    name: Teodor the Splicer
    text: Fights with Intelligence. Hack through armour, and set whole groups burning.
    race: Human
    class: Hacker
    actives: {strength: 4, agility: 6, vitality: 10, intelligence: 12, resolve: 8, instinct: 8}
    passives: {carry: 1, speed: 3, dexterity: 2, endurance: 4, health: 7, toughness: 3, acuity: 4, focus: 8, grit: 5, presence: 3, initiative: 4, wits: 4}
    weapon: arc-rig
    armour: field-weave
    augs: [overload, barrier]

  marshal:
    name: Marshal Imre Vance
    text: Wins on nerve. Coerce enemies into missing, spend Grit, and stitch up friends.
    race: Human
    class: Officer
    actives: {strength: 8, agility: 8, vitality: 10, intelligence: 4, resolve: 12, instinct: 6}
    passives: {carry: 2, speed: 6, dexterity: 5, endurance: 3, health: 7, toughness: 3, acuity: 3, focus: 1, grit: 6, presence: 6, initiative: 3, wits: 3}
    weapon: flare-pistol
    armour: mesh-vest
    augs: [suture-swarm]

  riveter:
    name: Big Solveig the Riveter
    text: Carries the heaviest gun and the heaviest plate. Find cover and fire.
    race: Human
    class: Gunner
    actives: {strength: 12, agility: 8, vitality: 8, intelligence: 4, resolve: 6, instinct: 10}
    passives: {carry: 9, speed: 3, dexterity: 6, endurance: 2, health: 6, toughness: 2, acuity: 1, focus: 3, grit: 4, presence: 2, initiative: 3, wits: 7}
    weapon: rivet-cannon
    armour: dock-plate
    augs: [slag-shell]

  bosun:
    name: Hale the Bosun
    text: A pole that reaches two squares, and the Strength to throw enemies into walls.
    race: Human
    class: Deckhand
    actives: {strength: 12, agility: 10, vitality: 8, intelligence: 4, resolve: 8, instinct: 6}
    passives: {carry: 5, speed: 7, dexterity: 6, endurance: 4, health: 5, toughness: 3, acuity: 1, focus: 3, grit: 4, presence: 4, initiative: 3, wits: 3}
    weapon: docking-pole
    armour: mesh-vest
    augs: [mag-boots]

  surgeon:
    name: Doctor Anwen Rees
    text: Her darts spoil an enemy's aim. Analyze, and keep your friends standing.
    race: Human
    class: Medic
    actives: {strength: 4, agility: 8, vitality: 10, intelligence: 12, resolve: 8, instinct: 6}
    passives: {carry: 1, speed: 3, dexterity: 6, endurance: 2, health: 7, toughness: 3, acuity: 6, focus: 6, grit: 4, presence: 4, initiative: 3, wits: 3}
    weapon: dart-gun
    armour: field-weave
    augs: [suture-swarm, adrenal-jet]

  welder:
    name: Juno the Welder
    text: Her lance leaves burns that no armour stops. Close in, and shower crowds with sparks.
    race: Human
    class: Fitter
    actives: {strength: 8, agility: 12, vitality: 10, intelligence: 6, resolve: 8, instinct: 4}
    passives: {carry: 4, speed: 4, dexterity: 8, endurance: 4, health: 7, toughness: 3, acuity: 3, focus: 3, grit: 7, presence: 1, initiative: 2, wits: 2}
    weapon: weld-lance
    armour: mesh-vest
    augs: [spark-shower]

  pilot:
    name: Kesh the Pilot
    text: Quick eyes and a pistol. Spot the opening, and fire twice when it counts.
    race: Human
    class: Flyer
    actives: {strength: 6, agility: 10, vitality: 8, intelligence: 8, resolve: 4, instinct: 12}
    passives: {carry: 4, speed: 2, dexterity: 7, endurance: 3, health: 6, toughness: 2, acuity: 4, focus: 4, grit: 2, presence: 2, initiative: 4, wits: 8}
    weapon: service-pistol
    armour: mesh-vest
    augs: [snap-shot]
