# One plain sentence for each SP 800-53 control card. Model-written.
AC-02: Know who has an account and why, and close it when the reason ends.
AC-03: Systems check every request, and allow only what that person has been granted.
AC-04: Rules decide where data may travel, inside the organisation and out of it.
AC-05: Split sensitive jobs between people, so that nobody can do serious harm alone.
AC-06: Give each person and program only the access that the job needs.
AC-07: Lock or slow an account after too many wrong passwords.
AC-08: Tell everyone who signs in what use is allowed, and that it may be monitored.
AC-10: Limit how many places one account can be signed in from at once.
AC-11: A screen left alone locks itself until its owner signs in again.
AC-12: Sign people out automatically, so that an old session cannot be picked up by someone else.
AC-14: Decide exactly what anyone may do without signing in, and keep that list short.
AC-16: Label data by how sensitive it is, so that systems can treat it accordingly.
AC-17: Approve each way of connecting from outside, and set the conditions for using it.
AC-18: Decide who and what may join your wireless networks, and on what terms.
AC-19: Phones and tablets must meet your rules before they can reach company data.
AC-20: Set terms for doing company work on computers and services that you do not control.
AC-21: Help staff check that a partner is entitled to information before they share it.
AC-23: Spot and stop anyone who trawls your databases for far more than their work needs.
CA-02: Have your safeguards tested regularly, to learn whether they work as claimed.
CA-03: Agree in writing how each link to another system will be protected.
CA-07: Keep checking your security all year round, and act on what the checks show.
CM-02: Keep a record of how each system ought to be set up, so that differences stand out.
CM-03: Review, approve and record each change to a system before it is made.
CM-05: Only named people are able to alter live systems.
CM-06: Choose the safest workable settings, apply them everywhere, and watch for drift.
CM-07: Turn off every feature, service and program that the business does not need.
CM-08: Keep an accurate list of your hardware and software; you cannot guard what you do not know of.
CM-10: Track which software is in use, and keep it within its licence and your rules.
CM-11: Control what staff can install for themselves.
CM-12: Know where your sensitive data is kept, and who can reach it there.
CP-02: Have a plan for keeping essential work going, and restoring the rest, when systems fail.
CP-06: Keep backups at a second site, beyond the reach of whatever hits the first.
CP-07: Have somewhere else ready to run your essential systems.
CP-09: Take regular copies of data and systems, and protect the copies.
CP-10: Be able to rebuild systems to a known good state in the time that the business can bear.
IA-02: Every member of staff proves who they are at sign-in, ideally with more than a password.
IA-03: A device must prove that it is one of yours before it is allowed to connect.
IA-04: Give each person and device a name of its own, and do not hand it on to another.
IA-05: Issue, protect and replace passwords, keys and tokens with care, and change the defaults.
IA-06: Sign-in screens hide what is typed, and give an onlooker or guesser no hints.
IA-07: The equipment and software that guard your encryption keys check who is using them.
IA-08: Customers, partners and other outsiders must also prove who they are.
IA-09: Programs prove their identity to each other before they exchange anything.
IA-11: Ask people to sign in again before a sensitive step, or when time has passed.
IA-12: Check that a person is who they claim to be before giving them an account.
IA-13: Run sign-ins and access passes through central services that you guard closely.
MP-07: Restrict USB sticks and other portable storage, and ban any with no known owner.
RA-05: Scan your systems for known weaknesses, and deal with the worst first.
RA-09: Work out which systems and parts matter most, so that they get the most protection.
RA-10: Send skilled people to look for intruders whom the alarms have missed.
SA-03: Make security part of every stage of a system's life, from idea to retirement.
SA-04: Write your security requirements into the contract before you buy.
SA-08: Design systems on sound security principles, instead of adding protection afterwards.
SA-09: Hold outside service providers to your security rules, and check that they keep them.
SA-10: Developers must track and control every change to what they build for you.
SA-11: Developers must test their work for security flaws, and show that they fixed them.
SA-15: Developers follow an agreed, documented way of working, with approved tools.
SA-16: Whoever builds a system teaches your people to use its security features properly.
SA-17: Developers must show a design that explains how the system will be kept safe.
SA-22: Replace products that their makers no longer fix, or arrange other support for them.
SC-02: Keep the controls for running a system apart from the screens that its users see.
SC-03: Wall off the parts of a system that enforce security from everything else on it.
SC-04: Make sure that one user's data is not left behind in shared memory or disks for the next.
SC-05: Absorb or filter floods of traffic, so that real customers can still get through.
SC-06: Ration computing power, so that no one task can starve the important ones.
SC-07: Guard the points where your network meets the outside, and the borders within it.
SC-08: Protect data on the move from being read or altered along the way.
SC-10: Drop network connections once they are finished with or have gone idle.
SC-12: Look after encryption keys from the day they are made to the day they are destroyed.
SC-13: Decide where encryption is needed, and use proven kinds of it there.
SC-16: Sensitivity labels stay attached to data when it passes between systems.
SC-17: Control who issues your digital certificates, and whose certificates you trust.
SC-18: Limit the scripts and macros that arrive in web pages and documents and run by themselves.
SC-20: Sign your entries in the internet's address book, so that others can tell they are real.
SC-21: Check that answers from the internet's address book are genuine before following them.
SC-22: Run spare address-lookup servers, and keep the internal ones apart from the public ones.
SC-23: Make sure that nobody can take over or fake a conversation between two systems.
SC-26: Set out fake systems as bait; anyone who touches one gives themselves away.
SC-28: Protect stored data, usually by encrypting it, so that a stolen copy is of no use.
SC-29: Use a mix of technologies, so that one flaw cannot bring everything down.
SC-30: Hide and shuffle what your systems look like, to send attackers the wrong way.
SC-31: Look for unintended ways in which information could be signalled out of a system.
SC-32: Divide a system into separate zones, so that trouble in one stays there.
SC-34: Run key software from storage that cannot be rewritten, so that it cannot be tampered with.
SC-35: Use tools that go out looking for harmful sites and code before your staff meet them.
SC-36: Spread work and data across several places, so that no single loss is fatal.
SC-37: Send the most sensitive things, such as codes and keys, by a separate route.
SC-38: Avoid giving away the small details from which an attacker could piece together a plan.
SC-39: Keep each running program in its own compartment, unable to meddle with the others.
SC-40: Shield wireless links against jamming, eavesdropping and false signals.
SC-41: Disable or remove the sockets and drives that people have no need to use.
SC-43: Set and enforce rules for how risky kinds of equipment and software may be used.
SC-44: Open suspect files and links in a sealed test area first, and see what they do.
SC-46: Put a strict checkpoint between networks that have different levels of trust.
SI-02: Install security fixes promptly, after checking that they work.
SI-03: Run up-to-date software that recognises malware and stops it.
SI-04: Watch your systems and networks for signs of attack, and tell someone who can act.
SI-05: Follow official and vendor security warnings, and pass them to those who must respond.
SI-07: Notice when software or important data has been changed without permission.
SI-08: Filter out junk and scam messages before they reach anyone's inbox.
SI-10: Check everything that is typed or sent into a system before acting on it.
SI-12: Keep information for as long as the law and the business require, and no longer.
SI-14: Rebuild systems often from a clean copy, so that an intruder cannot settle in.
SI-15: Check what a system sends out, and hold back anything that should not be there.
SI-16: Stop programs from running code that an attacker has smuggled into their memory.
SI-23: Split your most valuable information across systems, so that one theft yields only a piece.
SR-04: Know where your equipment and software came from, and whose hands they passed through.
SR-05: Buy in ways that make it hard for anyone to tamper with what you are sent.
SR-11: Check that parts and software are genuine, and keep counterfeits out.
