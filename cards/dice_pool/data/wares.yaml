format: 1
ruleset: dice-pool

# What the vendors sell. Players own these, so no number here may fall.

weapons:
  bolt-thrower: {name: Bolt thrower, damage: 40, pierce: 6, range: 7, kg: 6, carry: 3, perks: {longshot: 5}}
  line-gun: {name: Line gun, text: Knocks its target back a square., damage: 46, range: 5, push: 1, kg: 7, carry: 4, perks: {poise: 13}}
  scatter-gun: {name: Scatter gun, damage: 48, range: 3, kg: 5, carry: 4, perks: {fury: 9}}
  ram-gauntlet: {name: Ram gauntlet, text: Knocks its target back a square., damage: 47, push: 1, kg: 8, carry: 5}
  plasma-torch: {name: Plasma torch, text: Sets its target burning., damage: 41, range: 2, effect: {status: burning, amount: 6}, kg: 7, carry: 3, acuity: 3, perks: {finisher: 10}}
  hatch-hammer: {name: Hatch hammer, damage: 44, kg: 14, carry: 6, lent_to: {toughness: 4}, perks: {charge: 12}}
  loader-arm: {name: Loader arm, text: Torn off something that was still using it., damage: 45, kg: 14, carry: 6, lent_to: {toughness: 4}, perks: {fury: 18, cleave: 50, momentum: 1}}
  picket-rifle: {name: Picket rifle, damage: 42, range: 7, kg: 5, carry: 2, acuity: 2, lent_to: {dexterity: 9}, perks: {poise: 6}}
  stalkers-eye: {name: Stalker's eye, text: It knows a limp when it sees one., damage: 42, range: 7, kg: 5, carry: 2, acuity: 2, lent_to: {dexterity: 9}, perks: {finisher: 12}}
  horizon-rifle: {name: Horizon rifle, text: It keeps them where you can see them., damage: 42, range: 7, kg: 5, carry: 2, acuity: 2, lent_to: {dexterity: 9}, perks: {longshot: 10, knockback: 1}}
  crab-shell-shiv: {name: Crab-shell shiv, damage: 32, pierce: 5, kg: 1, lent_to: {initiative: 8}, perks: {finisher: 5}}
  boarding-knife: {name: Boarding knife, text: For whoever is first through the hatch., damage: 32, pierce: 5, kg: 1, lent_to: {initiative: 8}, perks: {ambush: 30}}
  stalkers-claw: {name: Stalker's claw, text: One cut pays for the next., damage: 31, pierce: 5, kg: 1, lent_to: {initiative: 8}, perks: {leech: 25, momentum: 2}}
  signals-rig: {name: Signals rig, text: A Hack test turns the target's own gear on it., test: hack, damage: 33, pierce: 5, range: 6, kg: 4, acuity: 4, lent_to: {focus: 8}, perks: {poise: 5}}
  choir-shard: {name: Choir shard, text: A Hack test. It hums when it has fed., test: hack, damage: 33, pierce: 5, range: 6, kg: 4, acuity: 4, lent_to: {focus: 8}, perks: {leech: 10}}
  choir-heart: {name: Choir heart, text: 'A Hack test, which spreads to whoever stands close.', test: hack, damage: 35, pierce: 5, range: 6, kg: 4, acuity: 4, lent_to: {focus: 8}, perks: {finisher: 15, cleave: 50, momentum: 1}}
  duty-pistol: {name: Duty pistol, damage: 45, range: 6, kg: 1, lent_to: {presence: 6}, perks: {ambush: 5}}
  slag-pistol: {name: Slag pistol, text: It runs hotter when you do., damage: 45, range: 6, kg: 1, lent_to: {presence: 6}, perks: {fury: 17}}
  captains-sidearm: {name: Captain's sidearm, text: Nobody fires before the captain., damage: 44, range: 6, kg: 1, lent_to: {presence: 6}, perks: {poise: 18, first-strike: 1}}
  sentry-barrel: {name: Sentry barrel, damage: 47, range: 8, kg: 22, carry: 8, perks: {finisher: 5}}
  deck-gun: {name: Deck gun, text: 'Bolt it down, and stay with it.', damage: 48, range: 8, kg: 22, carry: 8, perks: {poise: 17}}
  hull-piercer: {name: Hull piercer, text: It moves whatever it does not go through., damage: 47, range: 8, kg: 22, carry: 8, perks: {longshot: 15, knockback: 1, cleave: 30}}
  crab-claw-pole: {name: Crab-claw pole, damage: 54, range: 2, kg: 9, carry: 5, lent_to: {speed: 7}, perks: {leech: 5}}
  fending-pike: {name: Fending pike, text: Take a run along the deck with it., damage: 55, range: 2, kg: 9, carry: 5, lent_to: {speed: 7}, perks: {charge: 20}}
  smelters-rake: {name: Smelter's rake, text: It drags in whatever stands close., damage: 58, range: 2, kg: 9, carry: 5, lent_to: {speed: 7}, perks: {fury: 10, cleave: 40, feast: 15}}
  field-injector: {name: Field injector, text: The target has 2 AP less for a turn., damage: 45, range: 5, effect: {status: rattled, amount: 2}, kg: 2, acuity: 6, perks: {longshot: 5}}
  transfusion-gun: {name: Transfusion gun, text: 'The target has 2 AP less for a turn, and you have its blood.', damage: 45, range: 5, effect: {status: rattled, amount: 2}, kg: 2, acuity: 6, perks: {leech: 12}}
  triage-gun: {name: Triage gun, text: The target has 2 AP less for a turn. It tends you between shots., damage: 45, range: 5, effect: {status: rattled, amount: 2}, kg: 2, acuity: 6, perks: {ambush: 5, regrowth: 3}}
  smelter-tongue: {name: Smelter tongue, text: 'Sets its target burning, and splashes the rest.', damage: 45, range: 2, effect: {status: burning, amount: 4}, kg: 9, carry: 4, lent_to: {grit: 7}, perks: {leech: 10, cleave: 50}}
  hound-tooth-pistol: {name: Hound-tooth pistol, damage: 48, range: 7, kg: 1, lent_to: {wits: 8}, perks: {fury: 10}}
  wing-pistol: {name: Wing pistol, text: 'Drawn, aimed and fired as one drill.', damage: 48, range: 7, kg: 1, lent_to: {wits: 8}, perks: {ambush: 20}}
  aces-pistol: {name: Ace's pistol, text: Never fire from where they last saw you., damage: 48, range: 7, kg: 1, lent_to: {wits: 8}, perks: {charge: 7, first-strike: 1, momentum: 1}}
  pry-bar: {name: Pry bar, damage: 45, kg: 4, carry: 2}
  shock-baton: {name: Shock baton, damage: 48, kg: 2, carry: 1, acuity: 1}
  boat-hook: {name: Boat hook, damage: 44, range: 2, kg: 4, carry: 2}
  signal-spike: {name: Signal spike, text: A Hack test., test: hack, damage: 38, pierce: 5, kg: 1, acuity: 3}

armours:
  quilted-liner: {name: Quilted liner, armor: 9, kg: 12, perks: {dogged: 7}}
  hazard-suit: {name: Hazard suit, armor: 12, kg: 16, carry: 4, acuity: 1}
  flak-plate: {name: Flak plate, armor: 15, kg: 25, carry: 6, lent_to: {carry: 8}, perks: {deflect: 5}}
  damper-weave: {name: Damper weave, armor: 9, kg: 3, acuity: 4, perks: {footwork: 7}}
  picket-vest: {name: Picket vest, text: Thickest on the side that faces out., armor: 9, kg: 8, carry: 2, perks: {deflect: 16}}
  crash-suit: {name: Crash suit, text: It patches its wearer as they go., armor: 11, kg: 8, carry: 5, lent_to: {speed: 7}, perks: {dogged: 20, regrowth: 1}}
  fitters-apron: {name: Fitter's apron, armor: 10, kg: 8, carry: 2, lent_to: {grit: 7}, perks: {dogged: 5}}
  live-wire-vest: {name: Live-wire vest, armor: 9, kg: 5, carry: 6, lent_to: {toughness: 4}}
  trick-shot-jacket: {name: Trick-shot jacket, armor: 9, kg: 5, acuity: 3, lent_to: {dexterity: 9}}
  headliner-suit: {name: Headliner suit, armor: 12, kg: 5, acuity: 3, lent_to: {wits: 8}}

augs:
  flash-array: {name: Flash array, text: 'A Hack test on each enemy within 2 squares, which then has 4 AP less for a turn.', target: around, radius: 2, quick: true, test: hack, against: 8, effect: {status: rattled, amount: 4}, stamina: 6, acuity: 2, perks: {footwork: 5}}
  live-wire-coil: {name: Live-wire coil, text: 6 more armour until your next turn., target: self, quick: true, stamina: 5, effect: {status: shielded, turns: 0, amount: 6}, carry: 6, lent_to: {toughness: 4}}
  trick-shot-visor: {name: Trick-shot visor, text: +3 AP on this turn's attack., target: self, quick: true, stamina: 5, effect: {status: sharp, amount: 3}, lent_to: {dexterity: 9}}
  headliner-lights: {name: Headliner lights, text: +3 AP on this turn's attack., target: self, quick: true, stamina: 5, effect: {status: sharp, amount: 3}, lent_to: {wits: 8}}

sets:
  live-wire: {name: Live Wire, pieces: [live-wire-vest, live-wire-coil], perks: {thorns: 17}}
  trick-shot: {name: Trick Shot, pieces: [trick-shot-jacket, trick-shot-visor], perks: {longshot: 10}}
  headliner: {name: Headliner, pieces: [headliner-suit, headliner-lights], perks: {fury: 5, first-strike: 1, thorns: 5}}

items:
  stim: {name: Stim, text: +4 AP on attacks for two turns., target: self, quick: true, effect: {status: sharp, turns: 2, amount: 4}}
  med-patch: {name: Med patch, text: Heals 20., target: ally, quick: true, heal: 20, kg: 1}
  foam-shell: {name: Foam shell, text: '15 more armour, until its wearer''s next turn.', target: ally, quick: true, effect: {status: shielded, turns: 0, amount: 15}, kg: 2}
  jitter-dose: {name: Jitter dose, text: Attacks on you are 5 harder until your next turn., target: self, quick: true, effect: {status: evasive, turns: 0, amount: 5}}
  trauma-kit: {name: Trauma kit, text: Heals 45., target: ally, heal: 45, kg: 3}
