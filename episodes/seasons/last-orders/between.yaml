# The scenes that every house shares.
scenes:
  moment: # called whenever the party is too busy to watch each other
    text: >-
      {For a moment everybody is looking somewhere else. | Again there is a moment when nobody is
      watching anybody. | You have begun to notice these moments, and so has everyone else.} Round
      the rim of the Compass there is a spark for each house whose lamp still burns.
    do: {set: {trimmed: false}}
    each:
      - say: Stand in plain view, and brush yourself down
        private: true
        text: You are seen doing nothing by several people, who wonder why you want them to.
        do: {add: {chalk: -1}}
      - say: Breathe on a dead spark until it catches
        private: true
        text: >-
          {trimmed ? Somebody has been at it already. It takes your warmth anyway. | It takes
          something out of you. A long way off, a landlady wakes to find her porch lamp lit.}
        do:
          - {when: not trimmed, add: {lamps: 1}}
          - {set: {trimmed: true}, harm: 1d6}
      - say: Go through the coats
        private: true
        text:
          - when: anybody.chalk > player.chalk + 1
            text: >-
              One of them is *thick* with chalk, right down in the seams. In this light you cannot
              tell whose. Now it is on you as well.
          - when: not anybody.chalk > player.chalk + 1
            text: Crumbs, string, and a little chalk, which comes off on you. Nobody has much more than you.
        do: {add: {chalk: 1}}
      - say: Pinch out two sparks
        when: has debtor
        text: >-
          {~They go with a small wet sound. | It does not even hurt. | One of them holds on a
          moment, like a tooth.} Your fingers come away white.
        do: {add: {lamps: -2, chalk: 2}}
      - say: Pat a friend on the shoulder, with your chalky hand
        when: has debtor and chalk > 0
        once: true
        text: They smile at you. It leaves a lovely clear print.
        do:
          - {to: random, only: not has debtor, add: {chalk: 2}}
          - {add: {chalk: -1}}
    go: sparks

  sparks:
    text: >-
      When you look again, {lamps = 0 ? the rim is dark all round | {lamps = 1 ? there is one spark
      left | there are {lamps} sparks}}.
    return: true

  knocking: # the dead say whom to trust, and need not be truthful
    title: The knocking
    text:
      - >-
        It comes from under the table, where there is nothing but your own feet. In this trade it is
        well known that the dead will vouch for an honest customer. It is less often mentioned that
        they have their own scores to settle.
      - to: ghosts
        text: >-
          The living do not know the code. Tonight *{knock = 1 ? one knock | two knocks}* will vouch
          for somebody innocent, and *{knock = 1 ? two knocks | one knock}* for the debtor, if there
          is one.
    hazards:
      - {say: Knock once, do: {set: {honest: knock = 1}}}
      - {say: Knock twice, do: {set: {honest: knock = 2}}}
    go: vouching

  vouching:
    text: A full glass slides down the table by itself, hesitates, and stops.
    do:
      - when: not honest and anybody has debtor
        to: all
        only: has debtor
        give: vouched
      - when: honest or not anybody has debtor
        to: random
        only: not has debtor and not player has vouched
        give: vouched
      - set: {knock: 1d2}
    return: true

  reckoning: # follows each death but the last
    title: The reckoning
    text:
      - >-
        Somewhere a piece of chalk squeaks, once. {victim}'s glass is still on the table, and as you
        watch, the level goes down.
      - when: victim has debtor and evidence >= 2
        text: >-
          You know enough by now to hold the glass to the light. It is white with thumbprints.
          {caught ? {victim} did not kill her, but had taken on the debt of the one who did. | *It was
          {victim}.*} You wait to feel better, and meanwhile you notice that the night has not ended.
      - when: not victim has debtor and evidence >= 2
        text: >-
          You know enough by now to hold the glass to the light. {victim.chalk > 0 ? There is a little
          chalk, of the kind that rubs off other people. | It is perfectly clean.} Whoever owes, it was not {victim}.
      - when: evidence < 2
        text: You look at the place where {victim} was, and realise that you have no way to tell.
      - when: lost compass
        text: The Compass has come back, and is under the glass, being a mat. It never stays lost.
      - to: ghosts
        text: >-
          From the long table at the Last House you can see the slate, though not to read. When
          {victim} came in, the Landlord {victim has debtor ? *rubbed out a name*, and looked put out
          | *rubbed out nothing*, and poured {them} one on the house}.
    do:
      - {when: victim has debtor and evidence >= 2 and not caught, set: {shown: true}}
      - {when: victim has debtor, set: {caught: true}, add: {lamps: 1}}
      - {when: not victim has debtor, add: {lamps: -1}}
    go: offer

  offer:
    text:
      - >-
        There is a man at the far end of the bar, polishing a glass. Each of you sees him, and each
        sees that the others do not.
      - speaker: The Landlord
        text: >-
          {~Sad business. | You look as if you could do with something. | Long night, and likely to get
          longer.} I could let you have a little luck, on account. You would only be liable if the
          present customer should default.
    must_pick: true
    each:
      - say: Tell him that you always pay cash
        private: true
        text: '"Very wise," he says. "They all were."'
      - say: Let him put it on the slate
        when: not willing
        text: He writes very small. Some of the dust settles on your sleeve.
        do: {give: credit, set: {willing: true}, add: {chalk: 1}}
    go: needle

  needle:
    text: >-
      The needle swings, and sticks, and the floor stops being under you. The Compass has never been
      a careful carrier. It delivers everybody, but not always as the same person.
    do:
      - when: not anybody has debtor
        to: random
        only: willing
        give: debtor
    go: new-debtor

  new-debtor:
    text:
      - to: each
        when: has debtor and caught and not told
        text: >-
          In the dark between houses, somebody takes your elbow. "I'm afraid that the other party has
          defaulted," he says, "and you did sign. It is quite simple. All the lamps, and all your
          friends. Take your time."
    do: {when: caught, to: all, only: has debtor, set: {told: true}}
    end: true
