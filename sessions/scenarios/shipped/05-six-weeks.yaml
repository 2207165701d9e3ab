# Model-written.
format: 1
title: Six weeks to go
brief: >-
  You are an engineering firm of nine hundred people, making parts for aircraft. Everyone is working
  late, tempers are short, and a few good people are thinking of leaving. A routine review has
  turned up one laptop that is busy at night, while its owner is asleep.
objective: trade-secrets
campaign: C0022
pins: [SC-44]
steps:
  - stage: entry
    technique: T1566
    note: He kept quiet because he was job hunting. Bring in HR, and keep it humane.
    read_out: >-
      A recruiter for a famous rival approached your lead designer on a networking site. They chatted
      for a fortnight before she sent him the job description. The rival has never heard of her.
    questions:
      - Could someone report this without admitting that they were looking for a job?
      - Does your training cover approaches that do not come by email?
  - stage: foothold
    technique: T1547
    note: Ask whether to wipe the laptop at once or to watch it, and who makes that choice.
    read_out: >-
      There is one extra shortcut in the laptop's start-up folder. Each morning, when he signs in
      and goes for coffee, it opens the door again.
    questions:
      - How would you collect a laptop from someone's home today, and what would they work on?
  - stage: elevation
    technique: T1221
    note: The scanner was not faulty. At the time of the scan there was nothing in the file to find.
    read_out: >-
      Your scanner passed the job description as clean, and so it was. Only when opened did it
      fetch its layout from the internet, and the layout brought the attack with it.
    questions:
      - Which of your defences look at what a file does after it has been let in?
  - stage: expansion
    technique: T1087
    note: Any signed-in user can usually ask for this list. Ask whether anyone would see it happen.
    read_out: >-
      The laptop asked your directory for every employee, then for every administrator, then for
      the members of one project group. It was told all three.
    questions:
      - Who else is on that list, and how would you warn them without alerting the intruder?
  - stage: objective
    technique: T1560
    note: Some designs may belong to a customer or be under export control. Ask who must be told.
    read_out: >-
      In a folder named for a printer driver are thirty numbered archives, locked with a password.
      Together they are just the size of the drawings and costings for your biggest bid.
    questions:
      - Which information would hurt most in a rival's hands, and where is it kept?
      - Whose secrets do you hold besides your own?
complications:
  - {round: 5, card: fresh-shift}
  - {round: 8, card: notice-clause}
questions:
  - With nothing broken and no demand made, how would you explain the harm to the board?
  - Which of your people would an outsider choose to befriend?
