format: 1
ruleset: action-points

# The first is suggested to a new character whose model has none.
species:
  human: {name: Human, text: No strength and no weakness.}
  giantkin: {name: Giantkin, text: "+3 HP, and -1 DEF.", figures: {hp: 3, def: -1}}
  heronfolk: {name: Heronfolk, text: "+1 OFF, and -3 HP.", figures: {"off": 1, hp: -3}}
  fenling: {name: Fenling, text: "+1 AP, and -2 HP.", figures: {ap: 1, hp: -2}}
  shellback: {name: Shellback, text: "+10 HP, +1 DEF, and -3 AP.", figures: {hp: 10, def: 1, ap: -3}}
