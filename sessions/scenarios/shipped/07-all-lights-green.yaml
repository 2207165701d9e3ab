# Model-written.
format: 1
title: All lights green
brief: >-
  You are a regional telecoms provider, whose customers include two hospitals and a port. Service
  has been flawless all year. Another provider has sent you a private note about something that
  they found at home, and asks whether you have seen anything like it. This is a hard game.
objective: sleeper
ceiling: 8
campaign: C0056
pins: [SI-07]
steps:
  - stage: entry
    technique: T1078
    note: Nothing was broken into. Ask how the team would tell this sign-in from a real one.
    read_out: >-
      The network team's shared account signed in to a core router at ten past three one morning,
      with the right password at the first try. You ask all six engineers. It was none of them.
    questions:
      - Which accounts are shared, and when did their passwords last change?
  - stage: foothold
    technique: T1554
    note: Ordinary security software does not run on routers. Ask what does watch them.
    read_out: >-
      Two of the router's own programs are not quite as the maker shipped them. They still do their
      jobs perfectly. They have also been taught to do something else.
    questions:
      - How would you check that a network device runs what its maker intended?
      - Which of your devices are too old to get fixes?
  - stage: elevation
    technique: T1070
    note: The evidence here is an absence. A copy of the logs held elsewhere would have kept it.
    read_out: >-
      The router's log is spotless, apart from some gaps of exactly the length of a visit. Each
      script that the visitors ran removed itself when it had finished.
    questions:
      - Are logs copied at once to somewhere that their own administrators cannot alter?
  - stage: expansion
    technique: T1040
    note: Customers' traffic crosses this router, so this may be their incident too.
    read_out: >-
      The router has been reading what passes through it. That includes your engineers' sessions
      with other equipment, and whatever your customers did not think to encrypt.
    questions:
      - What crosses your network unencrypted because the network is thought to be safe?
  - stage: objective
    technique: T1205
    note: Replacing the router means an outage for the hospitals. Ask who weighs that, and how.
    read_out: >-
      No scan could have found the back door, because it does not answer. It waits for one packet
      with a particular phrase inside, and only then opens. It has been tested once a month.
    questions:
      - Would you cause a certain outage today to prevent a possible one later?
      - Which authority would you tell, and what might they ask you not to do?
complications:
  - {round: 2, card: retainer}
  - {round: 6, card: ticket-queue}
questions:
  - What would let you say with confidence that the intruder had gone?
  - Which peers would warn you, and whom would you warn?
