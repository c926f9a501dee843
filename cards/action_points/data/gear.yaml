format: 1
ruleset: action-points

weapons:
  dirk: {name: Dirk, ap: 5, damage: 1d4+1, adds: str, expt: 5}
  rapier: {name: Rapier, ap: 6, damage: 1d6+2, adds: str, expt: 15, lent_to: {dex: 1, fort: 2}}
  broadsword: {name: Broadsword, ap: 6, damage: 1d8+1, adds: str, expt: 15, lent_to: {str: 1}}
  felling-axe: {name: Felling axe, ap: 8, damage: 2d8+2, adds: str, expt: 20, lent_to: {str: 2}}
  quarterstaff:
    {name: Quarterstaff, ap: 6, damage: 1d8+2, adds: str, harms: end, expt: 15, text: Non-lethal.}
  gaff: {name: Gaff, ap: 6, damage: 1d8+1, adds: str, range: 2, expt: 15, lent_to: {str: 1}}
  shoeing-hammer:
    {name: Shoeing hammer, text: The target owes 1 AP., ap: 6, damage: 1d6+1, adds: str, staggers: 1, expt: 15, lent_to: {str: 2}}
  throwing-knives: {name: Throwing knives, ap: 5, damage: 1d4, adds: dex, range: 3, expt: 20}
  flasks:
    name: Flasks
    text: They poison for a turn.
    ap: 6
    damage: 1d6+1
    range: 5
    effect: {status: poisoned, amount: 2}
    expt: 15
    lent_to: {con: 1, dex: 1}
  hunting-bow: {name: Hunting bow, ap: 6, damage: 1d8+1, range: 8, expt: 25}
  tuning-fork:
    name: Tuning fork
    text: A note that is heard inside the skull. It goes against MD.
    ap: 6
    damage: 1d6
    adds: ego
    mental: true
    range: 8
    expt: 25

powers:
  lunge:
    name: Lunge
    text: A long, sure thrust.
    ap: 6
    end: 7
    range: 2
    damage: 1d8+2
    adds: str
    off: 2
    expt: 10
    lent_to: {dex: 1, fort: 2}
  feint:
    name: Feint
    text: Against MD. The target is surprised by the next attack on it.
    ap: 2
    end: 4
    mental: true
    effect: {status: surprised}
    expt: 0
    lent_to: {dex: 1}
  reap:
    name: Reap
    text: One swing at every enemy within 2 squares.
    target: around
    radius: 2
    ap: 8
    end: 8
    damage: 2d8+2
    adds: str
    expt: 10
    lent_to: {str: 2}
  leg-sweep:
    name: Leg sweep
    text: Non-lethal. Every adjacent enemy owes 4 AP.
    ap: 6
    end: 6
    damage: 1d6+1
    adds: str
    harms: end
    staggers: 4
    expt: 10
    target: around
    radius: 1
  hobbling-shot:
    name: Hobbling shot
    text: The target owes 3 AP.
    ap: 6
    end: 10
    range: 8
    damage: 1d6+1
    staggers: 3
    expt: 10
  dread-chord:
    name: Dread chord
    text: Against MD, on a target and the enemies beside it. They are shaken for a turn.
    ap: 6
    end: 16
    range: 3
    radius: 1
    damage: 1d2
    adds: ego
    mental: true
    effect: {status: shaken, amount: 2}
    expt: 10
  shield-wall:
    name: Shield wall
    text: +2 DEF for two turns, to you and the friends within 2 squares.
    target: self
    radius: 2
    ap: 1
    end: 6
    effect: {status: guarded, turns: 2, amount: 2}
    expt: 10
  field-surgery:
    name: Field surgery
    text: Heals 1d6+1, and can raise the dying.
    target: ally
    ap: 10
    end: 22
    heal: 1d6+1
    expt: 10
  drive-back:
    name: Drive back
    text: Pushes the target 2 squares, and slams for 3.
    ap: 6
    end: 8
    range: 2
    damage: 1d6
    adds: str
    push: 2
    slam: 3
    expt: 10
  tonic:
    name: Tonic
    text: +2 OFF for two turns, to you or a friend.
    target: ally
    range: 3
    ap: 1
    end: 6
    effect: {status: emboldened, turns: 2, amount: 2}
    expt: 10
  anvil-ring:
    name: Anvil ring
    text: Every enemy within 2 squares owes 2 AP.
    target: around
    radius: 2
    ap: 6
    end: 12
    damage: 1d6
    adds: str
    staggers: 2
    expt: 10
  jeer:
    name: Jeer
    text: Against MD. The target is shaken for a turn.
    ap: 3
    end: 5
    range: 4
    mental: true
    effect: {status: shaken, amount: 3}
    expt: 5
    lent_to: {dex: 2}
