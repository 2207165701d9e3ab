# One plain sentence for each ATT&CK technique card. Model-written.
T1001: They pad or disguise their messages so that orders to your machines look like harmless noise.
T1003: They lift stored passwords, or their scrambled forms, out of a computer's memory and system files.
T1005: They comb the files on a machine they already control, looking for anything worth taking.
T1008: Block their main line to your machines, and they switch to a spare that they set up earlier.
T1011: They carry data out over Bluetooth, Wi-Fi or a mobile signal, around your watched connection.
T1020: A program sends your data out as soon as it is gathered, with nobody at the keyboard.
T1021: With a stolen login, they hop between your computers using the same remote tools as IT.
T1025: They copy whatever is on the USB sticks and drives plugged into a machine they control.
T1027: They scramble or pack their files so that scanners cannot tell what is inside.
T1029: Stolen data leaves only at set times, when ordinary traffic will hide it.
T1030: They send your data out in pieces, each too small to set off an alarm.
T1036: They give their tools the names and looks of programs that you trust.
T1037: They add their own steps to the scripts that run whenever a machine starts or someone signs in.
T1040: They listen to traffic crossing your network, picking up passwords and learning the layout.
T1041: Your data goes out along the same hidden line that they use to send their orders in.
T1046: They knock on every door inside your network to see which services answer.
T1047: They run their commands through a management tool that is built into Windows.
T1048: They send stolen data out by a different route from their orders, such as file transfer or email.
T1052: Your data walks out of the building on a USB stick, a phone or a portable drive.
T1053: They book their program into the computer's own timetable, so that it runs again and again.
T1055: They slip their code inside a trusted running program, and borrow its good name and rights.
T1056: They record what people type, or show them a false prompt, to catch passwords and secrets.
T1059: They type commands and run scripts, using the consoles that come with every computer.
T1068: They use a software flaw to turn an ordinary account into an all-powerful one.
T1070: They delete or doctor the traces that would show where they have been.
T1071: Their orders travel inside everyday traffic, such as web browsing and email.
T1072: They take over the system that installs your software, and have it deliver theirs everywhere.
T1078: They do not break in; they sign in, with a real person's username and password.
T1080: They booby-trap files on a shared drive, and wait for colleagues to open them.
T1087: They list your user accounts, to learn who is who and who holds the keys.
T1090: They pass their traffic through go-between machines, hiding where it really leads.
T1091: Their malware rides on USB sticks, reaching even machines that are never online.
T1092: Orders and replies travel on USB sticks, to and from machines that are cut off from the internet.
T1095: They talk to your machines through low-level network signals that few tools inspect.
T1098: They give an account extra rights or a second key, so that they can keep using it.
T1102: They pass orders through popular websites that nobody would think of blocking.
T1104: They use a separate line for each step of the attack, so finding one does not expose the rest.
T1105: Once inside, they download the rest of their toolkit onto your machines.
T1106: They call the operating system's inner workings directly, avoiding the commands that you watch.
T1110: They guess passwords by machine, many for one account or a common one against everybody.
T1111: They capture the one-time code or smart card that was meant to make a stolen password useless.
T1112: They alter the central settings store of Windows, to hide things or weaken its defences.
T1114: They read or copy people's mail, or quietly have it forwarded to themselves.
T1119: A script sweeps your systems for files of interest and gathers them up unattended.
T1127: They have trusted programming tools run their code, so that it passes as approved.
T1129: They get a program to load their code as if it were one of its usual building blocks.
T1132: They rewrite their messages in another notation, so that a casual look reveals nothing.
T1133: They come in through the same remote-access gateway as staff who work from home.
T1134: They borrow the pass of another signed-in user, and Windows treats them as that person.
T1135: They list your shared drives, to see where the documents live and where to go next.
T1136: They make an account of their own, so that they can return through the front door.
T1137: They plant a template, add-in or mail rule that runs their code whenever Office opens.
T1176: They hide in an add-on for a browser or editor, which sees whatever its user sees.
T1185: They act from inside someone's browser, using the sites that person has already signed in to.
T1187: They trick a computer into trying to sign in to their server, and keep the proof that it offers.
T1189: Someone visits a booby-trapped website, and the visit is enough to let the attackers in.
T1190: They break in through a flaw in a website or service that you expose to the internet.
T1195: They tamper with software or equipment before it reaches you, and you install it yourself.
T1197: They have the Windows background download service fetch and run their tools.
T1199: They break into a supplier or partner, then use the access that you gave that firm.
T1200: They plug a small device of their own into your computers or network.
T1201: They look up your password rules, so that they can guess without locking anyone out.
T1203: A rigged document or page exploits a flaw in the app that opens it, and runs their code.
T1204: They persuade someone to open the file, click the link or paste the command for them.
T1205: Their back door stays shut and silent until it hears a secret knock on the network.
T1210: They spread to your other machines through flaws in the services that those machines offer.
T1211: They use a software flaw to slip past your security tools unseen.
T1212: They use a flaw in your sign-in systems to obtain or forge people's credentials.
T1213: They search your wikis, document libraries and customer databases for what you know.
T1216: They have a script that the vendor signed launch their code, so that it inherits the trust.
T1218: They have a trusted part of the operating system launch their code for them.
T1219: They steer your machines with ordinary remote-support software, like a help desk would.
T1220: They hide code in a formatting file, which a trusted Windows tool then runs.
T1221: A clean-looking document passes your checks, then fetches a harmful template when opened.
T1222: They change who may open or alter files, letting themselves in or locking you out.
T1482: They map which parts of your organisation trust each other's logins, to plan a route across.
T1484: They rewrite the central rules that all of your computers and accounts obey.
T1485: They erase or overwrite your files so that they cannot be recovered.
T1486: They lock your files with a key that only they hold, usually to demand a ransom.
T1489: They switch off the services that your business, or your response, depends on.
T1490: They delete backups and restore points, so that you have no quick way back.
T1491: They replace what your website or screens show with a message of their own.
T1495: They ruin the code built into your hardware, so that devices no longer start.
T1496: They run their own work, such as mining cryptocurrency, on computers that you pay for.
T1498: They flood your internet connection with so much traffic that customers cannot get through.
T1499: They overload or crash one service with requests until it stops answering anyone.
T1505: They add a hidden component to one of your servers, which lets them in whenever they ask.
T1525: They put a back door in the master copy from which your cloud servers are made.
T1528: They steal the digital pass that lets an app use someone's account without a password.
T1530: They help themselves to files in cloud storage that is left open or weakly guarded.
T1535: They set up shop in a region of your cloud that you never use, and so never watch.
T1537: They move your data to their own account with the same cloud provider, where it looks routine.
T1538: They browse your cloud's control panel with a stolen login, and see everything that you run.
T1539: They copy the cookie that keeps someone signed in, and need no password or code.
T1542: They hide in the code that runs before the operating system, where even a reinstall may miss them.
T1543: They install their program as a background service that starts with the machine.
T1546: They rig everyday events, such as a sign-in or an app opening, to launch their code.
T1547: They put their program on the list of things that start by themselves with the computer.
T1548: They slip past the "are you allowed to do this?" check that guards administrator powers.
T1550: They reuse stolen proof of an earlier sign-in, and never need to know the password.
T1552: They find passwords and keys that were left lying in files, scripts and chat messages.
T1553: They fool the checks that decide which software is safe, for instance with a stolen signature.
T1554: They alter a program that you use daily, so that it does its own job and theirs.
T1555: They raid browsers and password managers, where many passwords are kept in one place.
T1556: They tamper with the sign-in system itself, so that it lets them in or hands them passwords.
T1557: They sit between two systems that are talking, reading or changing what passes.
T1558: They steal or forge the tickets that a Windows network accepts as proof of who you are.
T1559: They use the channels by which programs talk to each other to make one of them run their code.
T1560: They zip up what they have gathered, often with a password, ready to carry out.
T1561: They wipe whole disks, leaving machines with no data and no way to start.
T1563: They take over a remote connection that someone has already opened and signed in to.
T1564: They tuck their files, accounts and windows away where people and tools do not look.
T1565: They change your records or payments, so that you act on figures that are false.
T1566: A convincing message lures someone into opening a harmful link or attachment.
T1567: They upload your data to a well-known sharing site that your firewall already allows.
T1568: Their malware keeps working out a new address for home, so blocking one achieves little.
T1569: They get the computer's own service manager to run their commands with its authority.
T1570: They copy their tools from one of your machines to the next, inside your defences.
T1571: They send familiar traffic through an unexpected network port, where your filters miss it.
T1572: They wrap forbidden traffic inside a kind that you allow, and it passes straight through.
T1573: They encrypt their orders, so that you may see the conversation but cannot read it.
T1574: They leave their code where a trusted program will pick it up in place of the real thing.
T1578: They create, copy or roll back your cloud servers to get around the guards on the originals.
T1580: They take stock of the servers, databases and storage that you have in the cloud.
T1590: They research your addresses, domains and network suppliers before choosing a way in.
T1593: They study social media, search results and public code to learn how to approach you.
T1595: They probe your systems from the internet, noting what is there and what is out of date.
T1598: They send a plausible message that coaxes someone into giving up passwords or inside details.
T1599: They take over a router or firewall, and open a path between networks meant to be kept apart.
T1601: They replace the software inside a router or firewall with a version that serves them.
T1602: They pull the settings out of your network equipment, gaining a map and often passwords too.
T1606: With a stolen signing secret, they mint their own passes to your web and cloud services.
T1609: They run commands inside your packaged apps through the system that manages them.
T1610: They launch a packaged app of their own on your platform, outside your usual rules.
T1611: They break out of one sealed-off app and take over the machine that hosts all the others.
T1612: They assemble their harmful software package on your own server, so no download gets scanned.
T1613: They list the packaged apps that you run, and the machines and settings behind them.
T1619: They list what is in your cloud storage, to choose which files are worth taking.
T1621: They trigger sign-in prompts on someone's phone until that person gives in and approves one.
T1622: Their malware checks whether an analyst is studying it, and plays innocent if so.
T1647: They edit the settings files of Mac apps, to hide their software or have it launched.
T1648: They run their code as a cloud function or automated workflow, with no server for you to inspect.
T1649: They steal or forge the digital certificates that your systems accept in place of a password.
T1651: They use your cloud provider's management tools to run commands inside your servers.
T1653: They stop a machine from sleeping or restarting, so that their hold on it is never broken.
T1654: They read your logs, to learn about your systems and whether you have noticed them.
T1657: They take your money, by false invoices, hijacked transfers or plain extortion.
T1659: They tamper with internet traffic on its way to you, slipping in content of their own.
T1666: They move cloud accounts out from under the structure that applies your security rules.
T1685: They switch off or blind your security tools, so that the alarms never ring.
T1686: They change your firewall's rules, or turn it off, to let their own traffic through.
T1688: They restart Windows in its repair mode, in which most security software does not run.
T1689: They force a system back to an older, weaker way of working that they know how to beat.
T1690: They stop the computer from keeping its usual record of the commands that they type.
