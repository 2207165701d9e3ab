# Model-written.
format: 1
title: In the spotlight
brief: >-
  You run the shared IT for a group of government departments. Next week your country hosts a
  conference that a foreign power has loudly condemned. Ministers want an assurance that all is
  well, and you have been given a few days to find out whether it is. This is a hard game.
objective: sabotage
ceiling: 7
campaign: C0038
pins: [SI-02]
steps:
  - stage: entry
    technique: T1190
    note: Let the date sink in. Ask what records would still exist from that long ago.
    read_out: >-
      A document-sharing server faces the internet, and lacks a fix that came out years ago. Somebody
      took advantage. You check the date twice: it was fourteen months ago.
    questions:
      - Who can accept the risk of leaving a server unpatched, and when does that permission end?
  - stage: foothold
    technique: T1505
    note: There are three back doors. Removing only one would warn the intruder.
    read_out: >-
      The server has three pages that your developers did not write, one of them dressed as an error
      message. Each gives full control to a visitor who knows how to ask.
    questions:
      - How would you be sure that you had found them all before you acted?
  - stage: elevation
    technique: T1685
    note: The dashboard counts alerts, not silent machines. Ask what theirs counts.
    read_out: >-
      Your dashboard has been green all month because forty servers have stopped reporting to it.
      Their protection was switched off by hand, one at a time, and their logs were emptied.
    questions:
      - Would a security tool that fell silent raise an alarm of its own?
  - stage: expansion
    technique: T1021
    note: Isolation will stop public services. Make the team name the person who can order it.
    read_out: >-
      Remote desktop sessions lead from that one server to every department that you serve. They
      were occasional for a year. Since Sunday there have been hundreds.
    questions:
      - Could you cut one part of the organisation off from the rest? Has it been tried?
  - stage: objective
    technique: T1561
    note: Rebuilding needs people, spare machines and an order of work, as well as backups.
    read_out: >-
      A small program has been copied to every machine within reach. It asks for nothing and steals
      nothing. It writes over the disk from the first byte, and it is waiting for the opening speech.
    questions:
      - How many machines could you rebuild in a day, and from what?
      - Which service would the public miss first?
complications:
  - {round: 3, card: change-freeze}
  - {round: 6, card: silent-failure}
questions:
  - Which events in the outside world ought to raise your guard, and who watches for them?
  - If you lost your directory of users, what would you restore first?
