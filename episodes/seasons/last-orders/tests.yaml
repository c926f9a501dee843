tests:
  the-murderer-alone-is-told:
    party: 3
    start: lamb.snug
    given: [{by: 2, give: debtor}, {set: {method: pin}}]
    steps:
      - {by: 2, says: with her own hatpin}
      - {by: 1, says: It was not you, never_says: hatpin}

  naming-the-murderer-is-noticed:
    party: 4
    start: lamb.naming
    given: [{by: 3, give: debtor}, {set: {evidence: 2}}]
    steps:
      - {dies: 3}
      - {says: It was Cass, expect: caught}

  a-dead-debtor-is-replaced-by-one-who-took-credit:
    party: 4
    start: lamb.naming
    given: [{by: 3, give: debtor}]
    steps:
      - {dies: 3}
      - {by: 2, choose: put it on the slate}
      - {by: 2, expect: has debtor}
      - {by: 1, never_says: Good credit}

  ghosts-can-vouch-for-the-debtor:
    party: 5
    start: goat.hearth
    given: [{by: 1, give: debtor}, {set: {knock: 1}}]
    steps:
      - {by: 5, says: one knock}
      - {choose: Knock twice}
      - {by: 1, expect: player has vouched, never_says: the code}

  the-compass-leads-back-to-the-trapdoor:
    party: 3
    start: round.moon
    given: [{give: compass}, {set: {cache: heron, candle: 4}}]
    steps:
      - {choose: Go through the till}
      - {choose: Set the needle for the Heron}
      - {choose: Drink with them}
      - {check: pass}
      - {choose: back to The Wrong Moon}
      - {choose: Unlock the trapdoor}
      - {fight: won}
      - {choose: Drink together}
      - {dies: 2}
      - {choose: Ask him what he owes}
      - {check: pass}
      - {ending: time-please}

  a-later-debtor-is-not-called-the-murderer:
    party: 4
    start: pig.decided
    given: [{by: 2, give: debtor}, {set: {evidence: 2, caught: true}}]
    steps:
      - {dies: 2}
      - {says: did not kill her, expect: not shown}
