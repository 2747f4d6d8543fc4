## What is held back from a class

underway-badge = Zatím nerozhodnuto

## Sharing a link

link-copied-without-pages = Odkaz je zkopírován, ale obsahuje jen tyto tvary a otevře je na pískovišti. Chcete-li sdílet i strany s úlohami, pošlete soubor lekce.
link-unknown-mistake = Odkaz zapíná chybu „{ $mistake }“, která na této straně není.
