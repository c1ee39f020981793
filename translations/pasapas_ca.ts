<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ca" sourcelanguage="en">
<context>
    <name>Algorithm</name>
    <message>
        <source>Solve:</source>
        <extracomment>This and the next few are lines of pseudocode: keep them short. Solve is the procedure&apos;s name.</extracomment>
        <translation>Resol:</translation>
    </message>
    <message>
        <source>fill in all that can be proved</source>
        <translation>omple tot el que es dedueix</translation>
    </message>
    <message>
        <source>if it is a dead end, return NO</source>
        <translation>si és un carreró, retorna NO</translation>
    </message>
    <message>
        <source>if the grid is full, return YES</source>
        <translation>si tot és ple, retorna SÍ</translation>
    </message>
    <message>
        <source>choose an empty cell</source>
        <translation>tria una casella buida</translation>
    </message>
    <message>
        <source>take the first empty cell</source>
        <translation>tria la primera casella buida</translation>
    </message>
    <message>
        <source>take the cell with fewest options</source>
        <translation>tria la casella amb menys opcions</translation>
    </message>
    <message>
        <source>for each of its options:</source>
        <translation>per a cada opció:</translation>
    </message>
    <message>
        <source>every option failed: return NO</source>
        <translation>totes han fallat: retorna NO</translation>
    </message>
    <message>
        <source>fill in by the basic filler</source>
        <translation>aplica l’emplenament bàsic</translation>
    </message>
    <message>
        <source>write the option in the cell</source>
        <translation>escriu l’opció a la casella</translation>
    </message>
    <message>
        <source>call Solve, from the top</source>
        <translation>crida Resol, des de dalt</translation>
    </message>
    <message>
        <source>if that gives YES, return YES</source>
        <translation>si retorna SÍ, retorna SÍ</translation>
    </message>
    <message>
        <source>if not, undo what was written</source>
        <translation>si no, desfés el que has escrit</translation>
    </message>
</context>
<context>
    <name>Arguments</name>
    <message>
        <source>--%1 takes a whole number from %2 to %3, not “%4”.</source>
        <translation>--%1 demana un nombre enter entre %2 i %3, no «%4».</translation>
    </message>
    <message>
        <source>The argument %1 is missing.</source>
        <translation>Falta l’argument %1.</translation>
    </message>
    <message>
        <source>--%1 does not take “%2”. It takes: %3.</source>
        <translation>--%1 no admet «%2». Admet: %3.</translation>
    </message>
</context>
<context>
    <name>BacktrackingTeller</name>
    <message>
        <source>{cell} is the first empty cell, and only {the digit} is left to try in it.</source>
        <translation>{cell} és la primera casella buida i només hi queda per provar {the digit}.</translation>
    </message>
    <message>
        <source>{cell} is the first empty cell, and it can be {or digits}.</source>
        <translation>{cell} és la primera casella buida i pot ser {or digits}.</translation>
    </message>
    <message>
        <source>The techniques in use are stuck. {cell} has just one candidate, {the digit}.</source>
        <translation>Les tècniques s’han encallat. {cell} té un sol candidat, {the digit}.</translation>
    </message>
    <message>
        <source>The techniques in use are stuck. No cell has fewer candidates than {cell}, which can be {or digits}.</source>
        <translation>Les tècniques s’han encallat. Cap casella no té menys candidats que {cell}, que pot ser {or digits}.</translation>
    </message>
    <message>
        <source>We suppose {guess} and see where it leads.</source>
        <translation>Suposem {guess} i mirem on ens porta.</translation>
    </message>
    <message>
        <source>Candidates for {cell}</source>
        <extracomment>Labels a set of digits in a picture.</extracomment>
        <translation>Candidats per a {cell}</translation>
    </message>
    <message>
        <source>There is no guess to take back, so there is no solution.</source>
        <translation>No hi ha cap suposició per desfer, de manera que no hi ha solució.</translation>
    </message>
    <message>
        <source>So the guess {guess} cannot be right.</source>
        <extracomment>{guess} reads &quot;A3 = 6&quot;.</extracomment>
        <translation>Per tant, la suposició {guess} no pot ser certa.</translation>
    </message>
    <message>
        <source>With the guesses made before it, {guess} cannot be right.</source>
        <translation>Amb les suposicions anteriors, {guess} és impossible.</translation>
    </message>
    <message>
        <source>{house} has no place left for {the digit}.</source>
        <translation>{the digit} es queda sense lloc {in house}.</translation>
    </message>
    <message>
        <source>No digit fits in {cell} any more.</source>
        <translation>Ja no queda cap número possible per a {cell}.</translation>
    </message>
    <message>
        <source>We take back the guess {guess}.</source>
        <extracomment>{guess} reads &quot;A3 = 6&quot;.</extracomment>
        <translation>Desfem la suposició {guess}.</translation>
    </message>
    <message numerus="yes">
        <source>We take back the guess {guess} and the %n digit(s) that depended on it.</source>
        <translation>
            <numerusform>Desfem la suposició {guess} i el número que en depenia.</numerusform>
            <numerusform>Desfem la suposició {guess} i els %n números que en depenien.</numerusform>
        </translation>
    </message>
    <message>
        <source>Now we know that [removed|{cell} is not {digit}].</source>
        <translation>Ara sabem que [removed|{cell} no és {digit}].</translation>
    </message>
    <message>
        <source>While the earlier guesses stand, [removed|{cell} is not {digit}].</source>
        <translation>Mentre valguin les suposicions anteriors, [removed|{cell} no és {digit}].</translation>
    </message>
    <message>
        <source>[removed|{cell} cannot be {digit}]. To see why, we suppose {guess} and go on until we meet a dead end.</source>
        <extracomment>{guess} reads &quot;A3 = 6&quot;.</extracomment>
        <translation>[removed|{cell} no pot ser {digit}]. Per veure per què, suposem {guess} i continuem fins a un carreró sense sortida.</translation>
    </message>
    <message>
        <source>We go on to the next option {of cell}.</source>
        <translation>Passem a l’opció següent {of cell}.</translation>
    </message>
    <message>
        <source>We choose {cell}, which can be {or digits}.</source>
        <translation>Triem {cell}, que pot ser {or digits}.</translation>
    </message>
    <message>
        <source>So we go up a level.</source>
        <translation>Per tant, pugem un nivell.</translation>
    </message>
    <message>
        <source>The only option {of cell} has failed.</source>
        <translation>L’única opció {of cell} ha fallat.</translation>
    </message>
    <message>
        <source>Every option {of cell} has now failed: {digits}.</source>
        <translation>Ja han fallat totes les opcions {of cell}: {digits}.</translation>
    </message>
    <message>
        <source>So the guess above, {guess}, was wrong, and we go up a level.</source>
        <extracomment>{guess} reads &quot;A3 = 6&quot;.</extracomment>
        <translation>Això vol dir que la suposició de sobre, {guess}, era falsa, i pugem un nivell.</translation>
    </message>
    <message>
        <source>Its last option is {digits}.</source>
        <translation>L’última opció que li queda és {the digits}.</translation>
    </message>
    <message>
        <source>Its options left are {digits}.</source>
        <translation>Li queden les opcions {digits}.</translation>
    </message>
    <message>
        <source>Both options {of cell} ({digits}) have now failed.</source>
        <translation>Ja han fallat les dues opcions {of cell} ({digits}).</translation>
    </message>
    <message>
        <source>No digit fits in {cell} any more: the intersection of its sets is the empty set, ∅.</source>
        <translation>Ja no queda cap número per a {cell}: la intersecció dels seus conjunts és el conjunt buit, ∅.</translation>
    </message>
</context>
<context>
    <name>Backup</name>
    <message>
        <source>The backup could not be written. %1</source>
        <extracomment>%1 is a sentence that gives the cause.</extracomment>
        <translation>No s’ha pogut escriure la còpia de seguretat. %1</translation>
    </message>
    <message>
        <source>That is no backup that can be restored, so nothing has changed. %1</source>
        <extracomment>%1 is a sentence that gives the cause.</extracomment>
        <translation>No és cap còpia de seguretat que es pugui restaurar, de manera que no ha canviat res. %1</translation>
    </message>
    <message>
        <source>Not all the games could be restored. %1</source>
        <extracomment>%1 is a sentence that gives the cause.</extracomment>
        <translation>No s’han pogut restaurar totes les partides. %1</translation>
    </message>
</context>
<context>
    <name>BoardRecord</name>
    <message>
        <source>This %1 puzzle is cut short or damaged. Copy or export it again.</source>
        <extracomment>%1 is the name of a program or a format.</extracomment>
        <translation>Aquest sudoku de %1 està tallat o malmès. Torna’l a copiar o a exportar.</translation>
    </message>
</context>
<context>
    <name>Boards</name>
    <message>
        <source>Sudoku</source>
        <translation>Sudoku</translation>
    </message>
    <message>
        <source>Diagonal</source>
        <translation>Diagonal</translation>
    </message>
    <message>
        <source>Jigsaw</source>
        <translation>Irregular</translation>
    </message>
    <message>
        <source>Killer</source>
        <translation>Killer</translation>
    </message>
    <message>
        <source>Latin square</source>
        <translation>Quadrat llatí</translation>
    </message>
    <message>
        <source>Diagonal Latin</source>
        <translation>Llatí diagonal</translation>
    </message>
    <message>
        <source>Magic square</source>
        <translation>Quadrat màgic</translation>
    </message>
    <message>
        <source>Every [row|row], [column|column] and [box|box] must hold each digit once.</source>
        <translation>Cada [row|fila], cada [column|columna] i cada [box|bloc] han de tenir cada número una sola vegada.</translation>
    </message>
    <message>
        <source>Every [row|row], [column|column] and [box|box], and both [extra|diagonals], must hold each digit once.</source>
        <translation>Cada [row|fila], cada [column|columna], cada [box|bloc] i les dues [extra|diagonals] han de tenir cada número una sola vegada.</translation>
    </message>
    <message>
        <source>Every [row|row] and [column|column] must hold each digit once.</source>
        <translation>Cada [row|fila] i cada [column|columna] han de tenir cada número una sola vegada.</translation>
    </message>
    <message>
        <source>Every [row|row] and [column|column], and both [extra|diagonals], must hold each digit once.</source>
        <translation>Cada [row|fila], cada [column|columna] i les dues [extra|diagonals] han de tenir cada número una sola vegada.</translation>
    </message>
    <message>
        <source>The numbers from 1 to {last} go in once each, so that every [row|row], [column|column] and [extra|diagonal] adds up to {total}.</source>
        <translation>Els números de l’1 al {last} hi van una sola vegada. Cada [row|fila], cada [column|columna] i cada [extra|diagonal] han de sumar {total}.</translation>
    </message>
    <message>
        <source>Every [row|row], [column|column] and irregular [box|box] must hold each digit once.</source>
        <translation>Cada [row|fila], cada [column|columna] i cada [box|bloc] irregular han de tenir cada número una sola vegada.</translation>
    </message>
    <message>
        <source>So must both [extra|diagonals].</source>
        <translation>Les dues [extra|diagonals], també.</translation>
    </message>
    <message>
        <source>Every [row|row], [column|column] and [box|box] must hold each digit once, and the digits of each dotted [extra|cage] add up to its number without repeating.</source>
        <translation>Cada [row|fila], cada [column|columna] i cada [box|bloc] han de tenir cada número una sola vegada. Els números de cada [extra|gàbia] puntejada sumen el total indicat sense repetir-se.</translation>
    </message>
    <message>
        <source>There is no %1 board with those rules. A sudoku has 4, 6, 8, 9, 12 or 16 rows, a Latin square or a jigsaw from 3 to 16, and a magic square 3 or 4, with no other rule.</source>
        <translation>No hi ha cap tauler %1 amb aquestes regles. Un sudoku té 4, 6, 8, 9, 12 o 16 files; un quadrat llatí o un irregular, de 3 a 16; i un quadrat màgic, 3 o 4, sense cap altra regla.</translation>
    </message>
    <message numerus="yes">
        <source>The regions name %n cell(s), and the board has %1.</source>
        <translation>
            <numerusform>Les regions indiquen %n casella, però el tauler en té %1.</numerusform>
            <numerusform>Les regions indiquen %n caselles, però el tauler en té %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The region that starts at {first} has %n cell(s), and it needs {size}.</source>
        <translation>
            <numerusform>La regió que comença a {first} té %n casella, però n’ha de tenir {size}.</numerusform>
            <numerusform>La regió que comença a {first} té %n caselles, però n’ha de tenir {size}.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” is not a cage. Write its sum and its cells, each once, like 20:A1+A2+B1.</source>
        <translation>«%1» no és una gàbia. Escriu-ne la suma i les caselles, sense repetir-ne cap, així: 20:A1+A2+B1.</translation>
    </message>
    <message>
        <source>Two cages overlap in {cells}.</source>
        <translation>Dues gàbies se superposen a {cells}.</translation>
    </message>
    <message>
        <source>The cage at {first} has more cells than there are digits.</source>
        <translation>La gàbia {of first} té més caselles que números possibles.</translation>
    </message>
    <message>
        <source>The cage at {first} cannot add up to {number}: different digits in its cells come to between {least} and {most}.</source>
        <translation>La gàbia {of first} no pot sumar {number}: amb números diferents, les seves caselles sumen entre {least} i {most}.</translation>
    </message>
    <message>
        <source>“%1” cannot be read as one of the %2. Write its numbers and its cells, like %3.</source>
        <translation>No es pot llegir «%1» a «%2». Escriu-ne els números i les caselles, com a %3.</translation>
    </message>
    <message>
        <source>The rule “%1” does not go with this board.</source>
        <translation>La regla «%1» no es pot fer servir en aquest tauler.</translation>
    </message>
    <message>
        <source>The rule “%1” at {first} has cells or a number that it cannot have on this board.</source>
        <translation>La regla «%1» {of first} té unes caselles o un número que no són vàlids en aquest tauler.</translation>
    </message>
    <message>
        <source>A puzzle can have at most %L1 constraints, on %L2 cells in all.</source>
        <translation>Un sudoku pot tenir com a màxim %L1 restriccions, amb %L2 caselles en total.</translation>
    </message>
    <message>
        <source>Mixed rules</source>
        <translation>Regles combinades</translation>
    </message>
    <message>
        <source>“%1” is not a rule. After “rules=” these can stand: %2.</source>
        <translation>«%1» no és cap regla. Després de «rules=» hi pot anar: %2.</translation>
    </message>
    <message>
        <source>This is a killer sudoku.</source>
        <translation>Això és un sudoku killer.</translation>
    </message>
    <message>
        <source>Fog</source>
        <translation>Boira</translation>
    </message>
</context>
<context>
    <name>BriefTeller</name>
    <message>
        <source>{corners} cannot hold only {the digits}.</source>
        <translation>{corners} no poden tenir només {the digits}.</translation>
    </message>
    <message>
        <source>{corners} cannot hold only {the digits}, so one of them is {extras}.</source>
        <translation>{corners} no poden tenir només {the digits}; per tant, una és {extras}.</translation>
    </message>
    <message>
        <source>{corners} cannot hold only {the digits}, so with {helpers} they use up {the extras}.</source>
        <translation>{corners} no poden tenir només {the digits}; per tant, amb {helpers} es queden {the extras}.</translation>
    </message>
    <message>
        <source>{corners} cannot hold only {the digits}, and {in houses} {the held} fits only in them.</source>
        <translation>{corners} no poden tenir només {the digits}, i {in houses} {the held} només cap en aquestes caselles.</translation>
    </message>
    <message>
        <source>{the digit} is in {one}, or else in {other}.</source>
        <translation>{the digit} és a {one}, o bé a {other}.</translation>
    </message>
    <message>
        <source>{in houses}, {the digits} can only be {in cover}.</source>
        <translation>{in houses}, {the digits} només pot anar {in cover}.</translation>
    </message>
    <message>
        <source>{in houses}, {the digits} can only be {in cover}, or in {or fins}.</source>
        <translation>{in houses}, {the digits} només pot anar {in cover}, o bé a {or fins}.</translation>
    </message>
    <message>
        <source>{cells} use up {the digits}.</source>
        <translation>{cells} es queden {the digits}.</translation>
    </message>
    <message>
        <source>{in houses}, {the digits} fit only in {cells}.</source>
        <translation>{in houses}, {the digits} només caben a {cells}.</translation>
    </message>
    <message>
        <source>{cells} take {the digits} by turns.</source>
        <translation>{cells} van alternant {the digits}.</translation>
    </message>
    <message>
        <source>Only {cell} has a third candidate, and only {the digit} has a third place.</source>
        <translation>Només {cell} té un tercer candidat, i només {the digit} té un tercer lloc.</translation>
    </message>
    <message>
        <source>Whether {stem} is {or choices}, {the digit} is in {or holders}.</source>
        <translation>{stem} és {or choices}; en tots els casos, {the digit} va a {or holders}.</translation>
    </message>
    <message>
        <source>Without {the from}, {set} put {the to} in {or there}.</source>
        <translation>Sense {the from}, {set} han de tenir {the to} a {or there}.</translation>
    </message>
    <message>
        <source>If {the from} is not in {nor here}, {the to} is in {or there}.</source>
        <translation>Si {the from} no és a {nor here}, {the to} és a {or there}.</translation>
    </message>
    <message>
        <source>Then {the from} is not in {nor here}, and {the to} is in {or there}.</source>
        <translation>Llavors {the from} no és a {nor here}, i {the to} és a {or there}.</translation>
    </message>
    <message>
        <source>The chain closes into a loop.</source>
        <translation>La cadena es tanca en un bucle.</translation>
    </message>
</context>
<context>
    <name>CaseClauses</name>
    <message>
        <source>the cells from {first} to {last}</source>
        <extracomment>The subject of a clause.</extracomment>
        <translation>les caselles {of first} a {last}</translation>
    </message>
    <message>
        <source>{cell} must be {total}, which it cannot</source>
        <translation>{cell} ha de ser {total}, i no ho pot ser</translation>
    </message>
    <message>
        <source>{span} must add up to {total}, but they make {addition}</source>
        <translation>{span} han de sumar {total}, però sumen {addition}</translation>
    </message>
    <message>
        <source>{span} must add up to {total}, but they make at most {addition}</source>
        <translation>{span} han de sumar {total}, però sumen com a màxim {addition}</translation>
    </message>
    <message>
        <source>{span} must add up to {total}, but they make at least {addition}</source>
        <translation>{span} han de sumar {total}, però sumen com a mínim {addition}</translation>
    </message>
    <message>
        <source>{span} must add up to {total}, but {cell} cannot be {rest}</source>
        <translation>{span} han de sumar {total}, però {cell} no pot ser {rest}</translation>
    </message>
    <message>
        <source>{span} must add up to {total}, which their candidates do not allow</source>
        <translation>{span} han de sumar {total}, i els seus candidats no ho permeten</translation>
    </message>
    <message>
        <source>the candidates there cannot make {total}</source>
        <translation>els candidats que hi queden no poden sumar {total}</translation>
    </message>
    <message>
        <source>{span} can only be {or sets}, and the other cells cannot take the digits that are left</source>
        <translation>{span} només poden ser {or sets}, i les altres caselles no admeten els números que sobren</translation>
    </message>
    <message>
        <source>{span} can only be {or sets}, which leaves no place for {nor the digits}</source>
        <translation>{span} només poden ser {or sets}, i no queda lloc per posar {nor the digits}</translation>
    </message>
    <message>
        <source>{span} can only be {or sets}, which leaves no digit for {nor cells}</source>
        <translation>{span} només poden ser {or sets}, i no queda cap número per a {nor cells}</translation>
    </message>
    <message>
        <source>{cell} must be {rest}, which another cell needs</source>
        <translation>{cell} ha de ser {rest}, que fa falta en una altra casella</translation>
    </message>
    <message>
        <source>the digits that count</source>
        <extracomment>The subject of a clause: those that add up to a clue.</extracomment>
        <translation>els números que compten</translation>
    </message>
    <message>
        <source>But {span} make {least}.</source>
        <translation>Però {span} sumen {least}.</translation>
    </message>
    <message>
        <source>But {span} make at least {least}, and at most {most}.</source>
        <translation>Però {span} sumen com a mínim {least} i com a màxim {most}.</translation>
    </message>
    <message>
        <source>{the digit} comes too often, in {cells}</source>
        <translation>{the digit} surt massa vegades: a {cells}</translation>
    </message>
    <message>
        <source>the candidates shown cannot take all of those digits</source>
        <translation>amb els candidats que es veuen no hi caben tots aquests números</translation>
    </message>
    <message>
        <source>too few digits are left for {cells}</source>
        <translation>no queden prou números per a {cells}</translation>
    </message>
    <message>
        <source>{cells} have only {the digits} to share</source>
        <translation>{cells} només tenen {the digits} per repartir-se</translation>
    </message>
    <message>
        <source>the candidates shown cannot keep the rule</source>
        <translation>els candidats que es veuen no poden complir la regla</translation>
    </message>
    <message>
        <source>{span} must add up to {total}, and without {or cells} that comes to at most {addition}, which calls for at least {limit} there</source>
        <translation>{span} han de sumar {total} i sense {or cells} sumen com a màxim {addition}, de manera que la casella que falta val com a mínim {limit}</translation>
    </message>
    <message>
        <source>{span} must add up to {total}, and without {or cells} that comes to at least {addition}, which leaves at most {limit} there</source>
        <translation>{span} han de sumar {total} i sense {or cells} sumen com a mínim {addition}, de manera que la casella que falta val com a màxim {limit}</translation>
    </message>
    <message>
        <source>{span} can only make {total} as {or sets}</source>
        <translation>{span} només poden sumar {total} amb {or sets}</translation>
    </message>
    <message>
        <source>{span} can only make {total} as {or sets}, if the other cells are to be filled</source>
        <translation>{span} només poden sumar {total} amb {or sets}, si s’han de poder omplir les altres caselles</translation>
    </message>
    <message>
        <source>{span} must add up to {total}</source>
        <translation>{span} han de sumar {total}</translation>
    </message>
    <message>
        <source>{span} cannot make {total} with {nor the unused}</source>
        <translation>{span} no poden sumar {total} amb {nor the unused}</translation>
    </message>
    <message>
        <source>{span} cannot make {total} without {the used}</source>
        <translation>{span} no poden sumar {total} sense {the used}</translation>
    </message>
    <message>
        <source>{span} cannot make {total} with {nor the unused}, or without {the used}</source>
        <translation>{span} no poden sumar {total} amb {nor the unused}, ni tampoc sense {the used}</translation>
    </message>
    <message>
        <source>{cell} must be {rest}</source>
        <translation>{cell} ha de ser {rest}</translation>
    </message>
    <message>
        <source>the one cell that counts must be {rest}</source>
        <translation>l’única casella que compta ha de ser {rest}</translation>
    </message>
    <message>
        <source>{span} must add up to {total}, which leaves {rest} for {cell}</source>
        <translation>{span} han de sumar {total}, cosa que deixa {the rest} per a {cell}</translation>
    </message>
    <message>
        <source>{the digit} fits only in {cells}</source>
        <translation>{the digit} només cap a {cells}</translation>
    </message>
    <message>
        <source>{the digit} is needed in all of its places, {cells}</source>
        <translation>{the digit} fa falta a tots els seus llocs: {cells}</translation>
    </message>
    <message>
        <source>no way of doing so has {nor the digits} in {nor cells}</source>
        <translation>cap manera de fer-ho no posa {nor the digits} a {nor cells}</translation>
    </message>
    <message>
        <source>there can be no second {nor digits} in {nor cells}</source>
        <translation>no hi pot haver cap altre {nor digits} a {nor cells}</translation>
    </message>
    <message>
        <source>no other cell can be {nor digits}</source>
        <translation>cap altra casella no pot ser {nor digits}</translation>
    </message>
    <message numerus="yes">
        <source>{cells} takes {the digits}, and no more are needed</source>
        <translation>
            <numerusform>{cells} es queda {the digits} i no en calen més</numerusform>
            <numerusform>{cells} es queden {the digits} i no en calen més</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CaseReasons</name>
    <message>
        <source>With {or cases}, they make too much as well.</source>
        <translation>Amb {or cases} també sumen massa.</translation>
    </message>
    <message>
        <source>With {or cases}, they make too little as well.</source>
        <translation>Amb {or cases} tampoc no hi arriben.</translation>
    </message>
    <message>
        <source>Then the candidates shown leave no way to keep the rule.</source>
        <translation>Llavors, amb els candidats que es veuen, no hi ha manera de complir la regla.</translation>
    </message>
    <message>
        <source>Then {clause}.</source>
        <translation>Llavors {clause}.</translation>
    </message>
    <message>
        <source>Suppose that {or cells} is {or digits}.</source>
        <translation>Suposem que {or cells} és {or digits}.</translation>
    </message>
    <message>
        <source>Suppose that {the digit} is not in {nor cells}.</source>
        <translation>Suposem que {the digit} no és a {nor cells}.</translation>
    </message>
</context>
<context>
    <name>ChainReader</name>
    <message>
        <source>A chain may have %L1 characters at most.</source>
        <translation>Una cadena pot tenir %L1 caràcters com a màxim.</translation>
    </message>
    <message>
        <source>The chain stops short. %1</source>
        <extracomment>%1 is a sentence that gives the cause.</extracomment>
        <translation>La cadena s’acaba abans d’hora. %1</translation>
    </message>
    <message>
        <source>A digit should come here, as in (5)r4c2.</source>
        <translation>Aquí hi ha d’anar un número, com a (5)r4c2.</translation>
    </message>
    <message>
        <source>The digits of this board go from 1 to %1.</source>
        <translation>Els números d’aquest tauler van de l’1 al %1.</translation>
    </message>
    <message>
        <source>A cell should come here, such as r4c2 or D2.</source>
        <translation>Aquí hi ha d’anar una casella, com ara r4c2 o D2.</translation>
    </message>
    <message>
        <source>This board has no such cell.</source>
        <translation>Aquest tauler no té aquesta casella.</translation>
    </message>
    <message>
        <source>The column should come here, as in r4c2.</source>
        <translation>Aquí hi ha d’anar la columna, com a r4c2.</translation>
    </message>
    <message>
        <source>The bracket should close here.</source>
        <translation>Aquí s’ha de tancar el parèntesi.</translation>
    </message>
    <message>
        <source>Only an almost locked set lists several digits, as in (1=239)r5c123.</source>
        <translation>Només un conjunt gairebé tancat porta més d’un número, com a (1=239)r5c123.</translation>
    </message>
    <message>
        <source>A chain may have %1 links at most.</source>
        <translation>Una cadena pot tenir %1 enllaços com a màxim.</translation>
    </message>
    <message>
        <source>A link should come here: = for a strong one, or - for a weak one.</source>
        <translation>Aquí hi ha d’anar un enllaç: = si és fort, o - si és feble.</translation>
    </message>
    <message>
        <source>A conclusion reads r2c2&lt;&gt;5, or r2c2=5.</source>
        <translation>Una conclusió s’escriu r2c2&lt;&gt;5, o bé r2c2=5.</translation>
    </message>
    <message>
        <source>The chain is not in Eureka notation at character %1, “%2”. %3</source>
        <extracomment>%2 is some of the chain, and %3 a sentence that gives the cause.</extracomment>
        <translation>La cadena no segueix la notació Eureka al caràcter %1, «%2». %3</translation>
    </message>
</context>
<context>
    <name>ChainTeller</name>
    <message>
        <source>{stem} can only be {or digits}.</source>
        <translation>{stem} només pot ser {or digits}.</translation>
    </message>
    <message>
        <source>Otherwise [true|{stem} is {digit}] itself.</source>
        <translation>Si no, [true|{stem} és {digit}].</translation>
    </message>
    <message>
        <source>{cells}, {in house}, have only {the rest} left and need them all, so {the digit} is in {or to}.</source>
        <translation>{cells}, {in house}, es reparteixen {the rest}, que són els únics candidats que els queden. Així, {the digit} és a {or to}.</translation>
    </message>
    <message>
        <source>That goes against what we supposed.</source>
        <translation>Això contradiu el que havíem suposat.</translation>
    </message>
    <message>
        <source>The two ends cannot both hold, so the chain is a loop that also runs backwards: either all its [true|round] candidates hold, or all its [false|square] ones.</source>
        <translation>Els dos extrems no poden ser certs alhora, de manera que la cadena es tanca i també funciona cap enrere: o són certs tots els candidats [true|rodons], o ho són tots els [false|quadrats].</translation>
    </message>
    <message>
        <source>{cells} need {the digit} both ways round.</source>
        <translation>{cells} necessiten {the digit} en tots dos casos.</translation>
    </message>
    <message>
        <source>Suppose that {cells} is not {digit}.</source>
        <translation>Suposem que {cells} no és {digit}.</translation>
    </message>
    <message>
        <source>{path} can each be only {or digits}. Each meets the next {joints}, so they take turns, and {first} and {last} hold both digits.</source>
        <extracomment>{joints} reads &quot;in row A, in box 2 and in column 6&quot;.</extracomment>
        <translation>{path} només poden ser {or digits}. Cadascuna coincideix amb la següent {joints}, de manera que s’alternen i, entre {first} i {last}, tenen tots dos números.</translation>
    </message>
    <message>
        <source>Suppose that [third|{stem} is {choice}].</source>
        <translation>Suposem que [third|{stem} és {choice}].</translation>
    </message>
    <message>
        <source>So either {cell} is {own}, or {the digit} is in {or there} and cannot repeat {common}. Either way, [removed|{cell} is not {digit}].</source>
        <extracomment>{common} reads &quot;in row A&quot;.</extracomment>
        <translation>Per tant, o bé {cell} és {own}, o bé {the digit} és a {or there} i no es pot repetir {common}. En tots dos casos, [removed|{cell} no és {digit}].</translation>
    </message>
    <message>
        <source>Suppose that {the digit} is not in {nor cells}, and see where it must be instead.</source>
        <translation>Suposem que {the digit} no és a {nor cells} i mirem on hauria de ser.</translation>
    </message>
    <message>
        <source>Suppose that {the digit} is not in {nor cells}, and see what follows.</source>
        <translation>Suposem que {the digit} no és a {nor cells} i mirem què se’n dedueix.</translation>
    </message>
    <message>
        <source>The same lines hold for {the digit}.</source>
        <translation>Les mateixes línies valen amb {the digit}.</translation>
    </message>
    <message>
        <source>On the board, a [false|square] would be false and a [true|circle] true. What goes is in red.</source>
        <translation>A la graella, un [false|quadrat] marca el que seria fals, i un [true|cercle], el que seria cert. El que es descarta surt en vermell.</translation>
    </message>
    <message>
        <source>That leaves only {or the digits} for {cell}.</source>
        <translation>Així, a {cell} només hi pot anar {or the digits}.</translation>
    </message>
    <message>
        <source>If [third|{stem} is {choice}], {to} has only {the digit} left, as {the choice} cannot repeat {common}.</source>
        <extracomment>{common} reads &quot;in row A&quot;.</extracomment>
        <translation>Si [third|{stem} és {choice}], a {to} només hi queda {the digit}, perquè {the choice} no es pot repetir {common}.</translation>
    </message>
    <message>
        <source>So either {the digit} is in {or cells}, or {the second} is in {or others}.</source>
        <translation>Així, o bé {the digit} és a {or cells}, o bé {the second} és a {or others}.</translation>
    </message>
    <message>
        <source>Either way, that rules out {the struck}.</source>
        <translation>En tots dos casos, això descarta {the struck}.</translation>
    </message>
    <message>
        <source>ALS {number} is {cells}, with {the digits}.</source>
        <extracomment>ALS stands for an almost locked set, in every language.</extracomment>
        <translation>ALS {number}: {cells}, amb {the digits}.</translation>
    </message>
    <message>
        <source>The restricted common digit, X, is {the x}, and Z is {the z}.</source>
        <translation>El número comú restringit, X, és {the x}, i Z és {the z}.</translation>
    </message>
    <message>
        <source>{by} leaves no room for {the digit} there.</source>
        <extracomment>{common} reads &quot;in row A&quot;.</extracomment>
        <translation>{by} descarta {the digit} de la mateixa casella.</translation>
    </message>
    <message>
        <source>{by} rules out {the digit} in {cell}, as it cannot repeat {common}.</source>
        <translation>{by} descarta {the digit} {of cell}, perquè no es pot repetir {common}.</translation>
    </message>
    <message>
        <source>{the digit} {in house}</source>
        <translation>{the digit} {in house}</translation>
    </message>
    <message>
        <source>the digit {of cell}</source>
        <translation>el número {of cell}</translation>
    </message>
    <message>
        <source>Each of these has just two options: {pairs}. So either {one}, or else {other}.</source>
        <extracomment>{pairs} reads &quot;the 5 in row A and the digit of B2&quot;, and {one} &quot;A1 = 5 and B2 = 3&quot;.</extracomment>
        <translation>Cadascun d’aquests elements només té dues opcions: {pairs}. Així, o bé {one}, o bé {other}.</translation>
    </message>
    <message>
        <source>So the [first|first set] cannot be right.</source>
        <translation>El [first|primer conjunt], doncs, no pot ser el bo.</translation>
    </message>
    <message>
        <source>Whichever set holds, {cell} is {or digits}.</source>
        <translation>Tant amb un conjunt com amb l’altre, {cell} és {or digits}.</translation>
    </message>
</context>
<context>
    <name>ClassExample</name>
    <message>
        <source>The basic filler is enough</source>
        <translation>Només l’emplenament bàsic</translation>
    </message>
    <message>
        <source>At every step of this puzzle, some cell has only one digit left.</source>
        <translation>A cada pas d’aquest sudoku hi ha alguna casella on només queda un número.</translation>
    </message>
    <message>
        <source>The deep filler is needed</source>
        <translation>Cal l’emplenament profund</translation>
    </message>
    <message>
        <source>Every empty cell here has two digits or more left, so we must look for a digit with one place.</source>
        <translation>Aquí cada casella buida admet dos números o més; haurem de buscar un número que només tingui un lloc.</translation>
    </message>
    <message>
        <source>One guess, one dead end</source>
        <translation>Una suposició i un carreró</translation>
    </message>
    <message>
        <source>Both fillers are stuck here, so we must guess, and go back if the guess is wrong.</source>
        <translation>Aquí tots dos emplenaments s’encallen: haurem de fer una suposició i tornar enrere si és falsa.</translation>
    </message>
    <message>
        <source>A deep tree</source>
        <translation>Un arbre profund</translation>
    </message>
    <message>
        <source>This puzzle needs guesses within guesses, and a tree keeps track of them.</source>
        <translation>Aquest sudoku demana suposicions dins d’altres suposicions, i un arbre ajuda a seguir-les.</translation>
    </message>
</context>
<context>
    <name>Cli</name>
    <message>
        <source>Counting stopped at %L1 solutions. --limit sets where it stops.</source>
        <translation>El recompte s’ha aturat a %L1 solucions. --limit fixa on s’atura.</translation>
    </message>
    <message>
        <source>Count the solutions of each puzzle.</source>
        <translation>Compta les solucions de cada sudoku.</translation>
    </message>
    <message>
        <source>Stop counting at N. The default is %1.</source>
        <translation>Deixa de comptar a N. Per defecte, %1.</translation>
    </message>
    <message>
        <source>There is no solution.</source>
        <translation>No hi ha solució.</translation>
    </message>
    <message numerus="yes">
        <source>Stopped at the limit of %Ln step(s).</source>
        <translation>
            <numerusform>S’ha aturat al límit de %Ln pas.</numerusform>
            <numerusform>S’ha aturat al límit de %Ln passos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Tell every step to the first solution.</source>
        <translation>Explica cada pas fins a la primera solució.</translation>
    </message>
    <message>
        <source>Stop after N steps. The default is %1.</source>
        <translation>Atura’t després de N passos. Per defecte, %1.</translation>
    </message>
    <message>
        <source>Guess digits in random order, not lowest first.</source>
        <translation>Suposa els números a l’atzar i no del més petit al més gran.</translation>
    </message>
    <message>
        <source>Guess in the random order that this number fixes.</source>
        <translation>Suposa en l’ordre aleatori que fixa aquest nombre.</translation>
    </message>
    <message>
        <source>This command reads no input, but was given “%1”.</source>
        <translation>Aquesta ordre no llegeix cap entrada, però ha rebut «%1».</translation>
    </message>
    <message>
        <source>Make new puzzles, each with one solution.</source>
        <translation>Crea sudokus nous, cadascun amb una sola solució.</translation>
    </message>
    <message>
        <source>How many puzzles. The default is 1.</source>
        <translation>Quants sudokus. Per defecte, 1.</translation>
    </message>
    <message>
        <source>The same number gives the same puzzles.</source>
        <translation>El mateix nombre dona els mateixos sudokus.</translation>
    </message>
    <message>
        <source>The pattern of the givens: %1. The default is the first.</source>
        <translation>La disposició dels números inicials: %1. Per defecte, la primera.</translation>
    </message>
    <message>
        <source>Logic goes no further: the puzzle does not decide another digit.</source>
        <translation>La lògica no va més enllà: el sudoku no determina cap altre número.</translation>
    </message>
    <message>
        <source>The puzzle has no solution.</source>
        <translation>El sudoku no té solució.</translation>
    </message>
    <message>
        <source>The puzzle has more than one solution.</source>
        <translation>El sudoku té més d’una solució.</translation>
    </message>
    <message>
        <source>The language of the sentences. The default is the system&apos;s.</source>
        <translation>La llengua de les frases. Per defecte, la del sistema.</translation>
    </message>
    <message>
        <source>How many threads to use. The default is one for each core.</source>
        <translation>Quants fils cal fer servir. Per defecte, un per nucli.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Mostra aquesta ajuda.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Mostra la versió.</translation>
    </message>
    <message>
        <source>Options:</source>
        <translation>Opcions:</translation>
    </message>
    <message>
        <source>Usage: pasapas-cli COMMAND [OPTIONS] [INPUT...]</source>
        <translation>Ús: pasapas-cli ORDRE [OPCIONS] [ENTRADA...]</translation>
    </message>
    <message>
        <source>An input is a file, a puzzle typed as one argument, or standard input (the default).</source>
        <translation>Una entrada és un fitxer, un sudoku escrit com un sol argument o, per defecte, l’entrada estàndard.</translation>
    </message>
    <message>
        <source>Commands:</source>
        <translation>Ordres:</translation>
    </message>
    <message>
        <source>Each command has a --help of its own.</source>
        <translation>Cada ordre té el seu propi --help.</translation>
    </message>
    <message>
        <source>“%1” is not a command. --help lists them.</source>
        <translation>«%1» no és cap ordre. --help en dona la llista.</translation>
    </message>
    <message>
        <source>“%1” is not an option of this command. --help lists them.</source>
        <translation>«%1» no és cap opció d’aquesta ordre. --help en dona la llista.</translation>
    </message>
    <message>
        <source>Usage: pasapas-cli %1 [OPTIONS] %2</source>
        <translation>Ús: pasapas-cli %1 [OPCIONS] %2</translation>
    </message>
    <message>
        <source>The output could not be written.</source>
        <translation>No s’ha pogut escriure la sortida.</translation>
    </message>
    <message>
        <source>Print the solution of each puzzle.</source>
        <translation>Escriu la solució de cada sudoku.</translation>
    </message>
    <message>
        <source>Print each step as a line of JSON.</source>
        <translation>Escriu cada pas com una línia de JSON.</translation>
    </message>
    <message>
        <source>Solved: %1</source>
        <translation>Resolt: %1</translation>
    </message>
    <message>
        <source>“%1” is not a technique. The techniques are: %2.</source>
        <translation>«%1» no és cap tècnica. Les tècniques són: %2.</translation>
    </message>
    <message>
        <source>This technique has no step here.</source>
        <translation>Aquí aquesta tècnica no té cap pas.</translation>
    </message>
    <message>
        <source>List the steps of one technique in this very position.</source>
        <translation>Llista els passos d’una tècnica en aquesta mateixa posició.</translation>
    </message>
    <message>
        <source>A puzzle that needs %1 has the grade %2.</source>
        <translation>Un sudoku que necessita %1 té la dificultat %2.</translation>
    </message>
    <message>
        <source>No such puzzle was found in %1 s. --seconds allows longer.</source>
        <translation>No s’ha trobat cap sudoku així en %1 s. --seconds dona més temps.</translation>
    </message>
    <message>
        <source>Each puzzle needs this technique, and nothing harder.</source>
        <translation>Cada sudoku necessita aquesta tècnica i cap de més difícil.</translation>
    </message>
    <message>
        <source>How long to look for each puzzle. The default is %1.</source>
        <translation>Quants segons cal buscar cada sudoku. Per defecte, %1.</translation>
    </message>
    <message>
        <source>Print the rating, the grade and the hardest technique of each puzzle.</source>
        <translation>Escriu la puntuació, la dificultat i la tècnica més difícil de cada sudoku.</translation>
    </message>
    <message>
        <source>“%1” is not a cell and a digit of the board, such as B9=4.</source>
        <translation>«%1» no és una casella i un número del tauler, com ara B9=4.</translation>
    </message>
    <message>
        <source>Tell why a digit cannot go in a cell, or why it must.</source>
        <translation>Explica per què un número no pot anar en una casella, o per què hi ha d’anar.</translation>
    </message>
    <message>
        <source>The argument %1 is missing.</source>
        <translation>Falta l’argument %1.</translation>
    </message>
    <message>
        <source>Write each puzzle in another format.</source>
        <translation>Escriu cada sudoku en un altre format.</translation>
    </message>
    <message>
        <source>One of: %1.</source>
        <translation>Un d’aquests: %1.</translation>
    </message>
    <message>
        <source>Say what is wrong with each puzzle, and list the likely typos.</source>
        <translation>Digues què li passa a cada sudoku i llista’n les errades probables.</translation>
    </message>
    <message>
        <source>At most %L1 puzzles can be printed at once.</source>
        <translation>Es poden imprimir com a màxim %L1 sudokus de cop.</translation>
    </message>
    <message>
        <source>%1 could not be written. %2</source>
        <extracomment>%2 is a sentence that gives the cause.</extracomment>
        <translation>No s’ha pogut escriure %1. %2</translation>
    </message>
    <message>
        <source>Put puzzles, their answers or a worked solution in a PDF.</source>
        <translation>Posa en un PDF sudokus, les seves solucions o una resolució pas a pas.</translation>
    </message>
    <message>
        <source>How many puzzles on a page: 1, 2, 4 or 6. The default is 1.</source>
        <translation>Quants sudokus per pàgina: 1, 2, 4 o 6. Per defecte, 1.</translation>
    </message>
    <message>
        <source>The size of the paper. The default is your country&apos;s.</source>
        <translation>La mida del paper. Per defecte, la del teu país.</translation>
    </message>
    <message>
        <source>Include the player&apos;s notes.</source>
        <translation>Inclou les anotacions del jugador.</translation>
    </message>
    <message>
        <source>Add the answers at the back.</source>
        <translation>Afegeix les solucions al final.</translation>
    </message>
    <message>
        <source>Add a worked solution of each puzzle.</source>
        <translation>Afegeix la resolució pas a pas de cada sudoku.</translation>
    </message>
    <message>
        <source>Print new puzzles of this grade: %1.</source>
        <translation>Imprimeix sudokus nous d’aquesta dificultat: %1.</translation>
    </message>
    <message>
        <source>That format is for classic 9×9 puzzles. This one can be written as line or grid.</source>
        <translation>Aquest format és per a sudokus clàssics de 9×9. El teu es pot escriure com a line o grid.</translation>
    </message>
    <message>
        <source>%1 needs a board with sums, such as --rules killer.</source>
        <translation>%1 necessita un tauler amb sumes, com ara --rules killer.</translation>
    </message>
    <message>
        <source>How hard: %1. The default is the easiest that the board has.</source>
        <translation>La dificultat: %1. Per defecte, la més fàcil que té el tauler.</translation>
    </message>
    <message>
        <source>Write each puzzle as constraints in SMT-LIB 2, for z3 -in.</source>
        <translation>Escriu cada sudoku com a restriccions en SMT-LIB 2, per a z3 -in.</translation>
    </message>
    <message>
        <source>ints, the default, for an integer a cell; or arrays.</source>
        <translation>ints (un enter per casella) o arrays. Per defecte, ints.</translation>
    </message>
    <message>
        <source>How many rows. The default is 9, or 3 for a magic square.</source>
        <translation>El nombre de files. Per defecte, 9, o 3 per a un quadrat màgic.</translation>
    </message>
    <message>
        <source>One or more of these, between commas: %1. Or just one of these: %2.</source>
        <translation>Una o més d’aquestes, separades per comes: %1. O bé una de sola d’aquestes: %2.</translation>
    </message>
    <message>
        <source>Those rules do not go together.</source>
        <translation>Aquestes regles no es poden combinar.</translation>
    </message>
    <message>
        <source>With those rules, --size can be: %1.</source>
        <translation>Amb aquestes regles, --size pot ser: %1.</translation>
    </message>
    <message>
        <source>Only an ordinary sudoku of up to 9×9 has a canonical form here.</source>
        <translation>Aquí només té forma canònica un sudoku normal de fins a 9×9.</translation>
    </message>
    <message>
        <source>Print the least of the puzzles that are the same as each one.</source>
        <translation>Escriu el menor dels sudokus equivalents a cadascun.</translation>
    </message>
    <message>
        <source>--keep takes one puzzle, with the givens to keep.</source>
        <translation>--keep demana un sol sudoku, amb els números inicials que cal conservar.</translation>
    </message>
    <message>
        <source>Say how many givens to look for, as in --clues 17.</source>
        <translation>Indica quants números inicials vols buscar; per exemple, --clues 17.</translation>
    </message>
    <message>
        <source>--keep has more givens than --clues allows.</source>
        <translation>--keep té més números inicials dels que permet --clues.</translation>
    </message>
    <message>
        <source>--shard takes I/N, such as 2/8, with I no greater than N.</source>
        <translation>--shard demana I/N, com ara 2/8, on I no pot ser més gran que N.</translation>
    </message>
    <message>
        <source>The search was stopped, so there may be more puzzles.</source>
        <translation>La cerca s’ha aturat, de manera que hi pot haver més sudokus.</translation>
    </message>
    <message>
        <source>The search is complete, and there is no such puzzle.</source>
        <translation>La cerca s’ha completat i no hi ha cap sudoku així.</translation>
    </message>
    <message>
        <source>This search is for boards of up to 9×9.</source>
        <translation>Aquesta cerca és per a taulers de fins a 9×9.</translation>
    </message>
    <message>
        <source>The givens of --keep are not those of this grid.</source>
        <translation>Els números inicials de --keep no són els d’aquesta graella.</translation>
    </message>
    <message>
        <source>Find every puzzle of so many givens that a solution has.</source>
        <translation>Troba tots els sudokus d’una solució que tenen un cert nombre de números inicials.</translation>
    </message>
    <message>
        <source>How many givens.</source>
        <translation>Quants números inicials.</translation>
    </message>
    <message>
        <source>Only the puzzles that include these givens.</source>
        <translation>Només els sudokus que inclouen aquests números inicials.</translation>
    </message>
    <message>
        <source>Do only one of N shares of the search.</source>
        <translation>Fes només una de les N parts de la cerca.</translation>
    </message>
    <message>
        <source>Remove givens from each puzzle until none is redundant.</source>
        <translation>Treu números inicials de cada sudoku fins que no en sobri cap.</translation>
    </message>
    <message>
        <source>Keep the symmetry that the givens have.</source>
        <translation>Conserva la simetria dels números inicials.</translation>
    </message>
    <message>
        <source>No two of these puzzles are the same.</source>
        <translation>No hi ha dos sudokus que siguin el mateix.</translation>
    </message>
    <message>
        <source>List the puzzles that are an earlier one in disguise, and say how.</source>
        <translation>Llista els sudokus que són una disfressa d’un d’anterior i explica com s’obté.</translation>
    </message>
    <message>
        <source>Only an ordinary sudoku can be shuffled: moving lines would break other rules.</source>
        <translation>Només es pot barrejar un sudoku normal: moure línies trencaria les altres regles.</translation>
    </message>
    <message>
        <source>Print each puzzle in a random disguise.</source>
        <translation>Escriu cada sudoku amb una disfressa a l’atzar.</translation>
    </message>
    <message>
        <source>List the minimal unavoidable sets of each solution.</source>
        <translation>Llista els conjunts inevitables mínims de cada solució.</translation>
    </message>
    <message>
        <source>The most cells in a set. The default is %1.</source>
        <translation>El màxim de caselles d’un conjunt. Per defecte, %1.</translation>
    </message>
    <message>
        <source>--shortest chooses its own techniques and never guesses blindly, so it cannot take --%1.</source>
        <translation>--shortest tria les tècniques pel seu compte i mai no suposa a cegues; per tant, no admet --%1.</translation>
    </message>
    <message>
        <source>There is no solution, but these techniques would take very long to show it. --max-steps N tells their first N steps.</source>
        <translation>No hi ha solució, però aquestes tècniques trigarien molt a demostrar-ho. --max-steps N n’explica els primers N passos.</translation>
    </message>
    <message>
        <source>The file to write, or - for standard output. Only a PDF is ever replaced.</source>
        <translation>El fitxer que cal escriure, o - per a la sortida estàndard. Només se substitueix un PDF.</translation>
    </message>
    <message>
        <source>Still working, after %1 s. Ctrl+C stops it.</source>
        <translation>Ja fa %1 s que hi treballa. Ctrl+C l’atura.</translation>
    </message>
    <message>
        <source>--%1 says how to work a solution, so it needs --worked.</source>
        <translation>--%1 indica com s’ha de fer la resolució pas a pas; per tant, necessita --worked.</translation>
    </message>
    <message>
        <source>--class-set disguises one puzzle, but there are %L1.</source>
        <translation>--class-set disfressa un sol sudoku, però n’hi ha %L1.</translation>
    </message>
    <message>
        <source>Only an ordinary sudoku, with nothing but givens, can be disguised.</source>
        <translation>Només es pot disfressar un sudoku normal, sense res més que els números inicials.</translation>
    </message>
    <message>
        <source>Only %L1 different disguises of that puzzle were found.</source>
        <translation>Només s’han trobat %L1 disfresses diferents d’aquest sudoku.</translation>
    </message>
    <message>
        <source>Work it by the solve that is least to read.</source>
        <translation>Fes servir la resolució més curta de llegir.</translation>
    </message>
    <message>
        <source>Print the answers without the puzzles.</source>
        <translation>Imprimeix les solucions sense els sudokus.</translation>
    </message>
    <message>
        <source>A title for each page of puzzles.</source>
        <translation>Un títol per a cada pàgina de sudokus.</translation>
    </message>
    <message>
        <source>Label the rows and columns.</source>
        <translation>Posa nom a les files i les columnes.</translation>
    </message>
    <message>
        <source>Leave room for a name and a date.</source>
        <translation>Deixa espai per al nom i la data.</translation>
    </message>
    <message>
        <source>Print N different disguises of one puzzle, with room for a name, and their key.</source>
        <translation>Imprimeix N disfresses diferents d’un sudoku, amb espai per al nom, i les seves solucions.</translation>
    </message>
    <message>
        <source>A SudokuPad link cannot hold a magic square.</source>
        <translation>Un enllaç de SudokuPad no pot contenir un quadrat màgic.</translation>
    </message>
    <message>
        <source>%1 needs a board with modern clues, such as --rules kropki.</source>
        <translation>%1 necessita una variant moderna, com ara --rules kropki.</translation>
    </message>
    <message>
        <source>Read each puzzle in a photo, a screenshot or a PDF.</source>
        <translation>Llegeix cada sudoku d’una foto, una captura de pantalla o un PDF.</translation>
    </message>
    <message>
        <source>Give the player&apos;s digits, the notes and the doubtful cells too, as JSON.</source>
        <translation>Dona també els números del jugador, les anotacions i les caselles dubtoses, en JSON.</translation>
    </message>
    <message>
        <source>Counting its solutions would take long, so it is not known whether the puzzle has just one.</source>
        <translation>Comptar-ne les solucions trigaria molt, de manera que no se sap si el sudoku en té una de sola.</translation>
    </message>
    <message>
        <source>There are several solutions, and these techniques would take very long to reach one. --max-steps N tells their first N steps.</source>
        <translation>Hi ha diverses solucions, i aquestes tècniques trigarien molt a trobar-ne una. --max-steps N n’explica els N primers passos.</translation>
    </message>
    <message>
        <source>The techniques to try, in order and between commas; or none, patterns or all. The default is %1.</source>
        <translation>Les tècniques que cal provar, en ordre i separades per comes; o bé none, patterns o all. Per defecte, %1.</translation>
    </message>
    <message>
        <source>Tell the solve that is least to read, by no harder technique than it needs.</source>
        <translation>Explica la resolució més curta de llegir, sense cap tècnica més difícil del que cal.</translation>
    </message>
    <message>
        <source>Tell the way to one more digit, or just the next step.</source>
        <translation>Explica el camí fins a un número més, o només el pas següent.</translation>
    </message>
    <message>
        <source>Tell one whole step, of the easiest grade that has one.</source>
        <translation>Explica un sol pas sencer, de la dificultat més baixa que en tingui.</translation>
    </message>
    <message>
        <source>%1 (new)</source>
        <extracomment>%1 is a technique.</extracomment>
        <translation>%1 (tècnica nova)</translation>
    </message>
    <message>
        <source>There is a mistake in {cells}: a wrong digit is written, or the right one is struck.</source>
        <translation>Hi ha un error a {cells}: s’hi ha escrit un número incorrecte o se n’ha descartat el correcte.</translation>
    </message>
    <message>
        <source>Spend up to N times the usual work on each puzzle.</source>
        <translation>Dedica a cada sudoku fins a N vegades la feina habitual.</translation>
    </message>
    <message>
        <source>The search has spent its budget of work. With --effort %1 it goes further.</source>
        <translation>La cerca ha arribat al seu límit de feina. Amb --effort %1 va més lluny.</translation>
    </message>
    <message>
        <source>The techniques that the player knows, between commas; or none, patterns or all. They come first and are told briefly, and any other is marked as new.</source>
        <translation>Les tècniques que coneix qui juga, separades per comes; o bé none, patterns o all. Passen davant i s’expliquen breument, i les altres es marquen com a noves.</translation>
    </message>
    <message>
        <source>Keep to the easiest techniques that will do, however long that gets.</source>
        <translation>Fes servir les tècniques més fàcils que bastin, per llarg que quedi.</translation>
    </message>
    <message>
        <source>These techniques solve each puzzle, and the last of them is needed.</source>
        <translation>Aquestes tècniques resolen cada sudoku i l’última hi és necessària.</translation>
    </message>
    <message>
        <source>--grade, --technique, --guess, --count, --size and --rules make new puzzles, so they take no input.</source>
        <translation>--grade, --technique, --guess, --count, --size i --rules creen sudokus nous i, per tant, no admeten cap entrada.</translation>
    </message>
    <message>
        <source>A full grid has no cell to ask about.</source>
        <translation>En una graella plena no queda cap casella per preguntar.</translation>
    </message>
    <message>
        <source>Print new puzzles that these techniques solve, and that need the last of them. With --worked, work the solution by them and backtracking, as explain does.</source>
        <translation>Imprimeix sudokus nous que es resolen amb aquestes tècniques i que necessiten l’última. Amb --worked, explica’n la solució amb aquestes tècniques i la tornada enrere, com fa explain.</translation>
    </message>
    <message>
        <source>In place of each puzzle, an exercise: write the sets of three cells, and their intersection.</source>
        <translation>En lloc de cada sudoku, un exercici: escriure els conjunts de tres caselles i la seva intersecció.</translation>
    </message>
    <message>
        <source>Print new puzzles that need this technique, and only those that the lessons teach before it.</source>
        <translation>Imprimeix sudokus nous que necessiten aquesta tècnica i, a part, només les que les lliçons ensenyen abans.</translation>
    </message>
    <message>
        <source>Make puzzles that need backtracking, as the methods of --use, or else the two fillers, get stuck.</source>
        <translation>Crea sudokus que necessiten la tornada enrere, perquè s’hi encallen els mètodes de --use o, si no n’hi ha, els dos emplenaments.</translation>
    </message>
    <message>
        <source>--use and --guess say what a puzzle needs, so they cannot take --grade or --technique.</source>
        <translation>--use i --guess ja diuen què necessita el sudoku i, per tant, no admeten --grade ni --technique.</translation>
    </message>
    <message>
        <source>To make puzzles, --use needs at least one technique.</source>
        <translation>Per crear sudokus, --use necessita almenys una tècnica.</translation>
    </message>
    <message>
        <source>--%1 sets an exercise of its own on each puzzle, so it cannot take --%2.</source>
        <translation>--%1 posa un exercici propi amb cada sudoku; per tant, no admet --%2.</translation>
    </message>
    <message>
        <source>--tree needs puzzles on which the basic filler gets stuck, with a tree that fits a page. Use --count for new ones.</source>
        <translation>--tree necessita sudokus en què l’emplenament bàsic s’encalli, amb un arbre que càpiga en una pàgina. Fes servir --count per crear-ne de nous.</translation>
    </message>
    <message>
        <source>In place of each puzzle, an exercise: complete its search tree. New ones are 6×6 by default.</source>
        <translation>En lloc de cada sudoku, un exercici: completar-ne l’arbre de cerca. Els nous són de 6×6 per defecte.</translation>
    </message>
    <message>
        <source>The chain is sound.</source>
        <translation>La cadena és correcta.</translation>
    </message>
    <message>
        <source>Judge a chain in Eureka notation: all that it proves, or the first link that fails.</source>
        <translation>Corregeix una cadena en notació Eureka: tot el que demostra, o el primer enllaç que falla.</translation>
    </message>
    <message>
        <source>standard input</source>
        <translation>entrada estàndard</translation>
    </message>
    <message>
        <source>A review needs a saved game. %1</source>
        <extracomment>%1 is a sentence that gives the cause.</extracomment>
        <translation>Per fer una revisió cal una partida desada. %1</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Aquest fitxer no existeix.</translation>
    </message>
    <message>
        <source>Tell whether each digit of a saved game was a single, a pattern, a leap or wrong.</source>
        <translation>Diu si cada número d’una partida desada va ser evident, un patró, un salt o un error.</translation>
    </message>
    <message>
        <source>Print each digit as a line of JSON.</source>
        <translation>Escriu cada número com una línia de JSON.</translation>
    </message>
    <message>
        <source>Fetch the puzzles of SudokuPad&apos;s short links from sudokupad.app.</source>
        <translation>Baixa de sudokupad.app els sudokus dels enllaços curts de SudokuPad.</translation>
    </message>
    <message>
        <source>It is in the file, and --json gives it.</source>
        <translation>És al fitxer, i --json la dona.</translation>
    </message>
    <message>
        <source>Tell what a file says besides its cells, and how much of its rules is understood.</source>
        <translation>Explica què diu un fitxer a més de les caselles, i fins a quin punt se n’entenen les regles.</translation>
    </message>
    <message>
        <source>One record of JSON for each puzzle, with the solution that its file carries.</source>
        <translation>Un registre JSON per a cada sudoku, amb la solució que porta el fitxer.</translation>
    </message>
    <message>
        <source>The clues that the fog leaves in view do not settle it.</source>
        <translation>Les condicions que la boira deixa a la vista no ho decideixen.</translation>
    </message>
</context>
<context>
    <name>ClueTeller</name>
    <message>
        <source>No smaller set of clues conflicts.</source>
        <translation>Cap conjunt més petit de condicions no es contradiu.</translation>
    </message>
    <message>
        <source>Without any one of them, the rest of these would fit. There may be a smaller set elsewhere.</source>
        <translation>Si se’n treu una qualsevol, les altres d’aquesta llista encaixen. Potser hi ha un altre conjunt més petit.</translation>
    </message>
    <message>
        <source>It is not known whether the conflict needs them all.</source>
        <translation>No se sap si calen totes per a la contradicció.</translation>
    </message>
    <message>
        <source>This board would have no solution even with no clues.</source>
        <translation>Aquest tauler no tindria solució encara que no hi hagués cap condició.</translation>
    </message>
    <message>
        <source>This clue cannot be kept: {clues}.</source>
        <translation>Aquesta condició no es pot complir: {clues}.</translation>
    </message>
    <message>
        <source>These {count} clues cannot all be kept: {clues}.</source>
        <translation>Aquestes {count} condicions no es poden complir alhora: {clues}.</translation>
    </message>
    <message>
        <source>No solution</source>
        <translation>Sense solució</translation>
    </message>
    <message>
        <source>These count too, since a rule depends on where they are: {clues}.</source>
        <translation>Aquestes també compten, perquè una regla depèn d’on són: {clues}.</translation>
    </message>
    <message>
        <source>The search has shown it, but no short proof has been found.</source>
        <translation>La cerca ho ha comprovat, però no se n’ha trobat cap demostració curta.</translation>
    </message>
    <message>
        <source>Clues not needed</source>
        <translation>Condicions de més</translation>
    </message>
    <message>
        <source>No solve by logic alone has been found, so there is none to try the clues on.</source>
        <translation>No s’ha trobat cap resolució només amb lògica, de manera que no es pot saber quines condicions necessita.</translation>
    </message>
    <message>
        <source>The solve can do without all of these at once: {clues}. It then reaches the same solution, with no harder technique.</source>
        <translation>La resolució pot prescindir de totes aquestes alhora: {clues}. Arriba a la mateixa solució sense cap tècnica més difícil.</translation>
    </message>
    <message>
        <source>The solve can do without this clue: {clues}. It then reaches the same solution, with no harder technique.</source>
        <translation>La resolució pot prescindir d’aquesta condició: {clues}. Arriba a la mateixa solució sense cap tècnica més difícil.</translation>
    </message>
    <message>
        <source>None has been found.</source>
        <translation>No se n’ha trobat cap.</translation>
    </message>
    <message>
        <source>The solve needs every clue. Without any one of them, its techniques would not be enough.</source>
        <translation>La resolució necessita totes les condicions. Si se’n treu una qualsevol, les seves tècniques ja no basten.</translation>
    </message>
    <message>
        <source>Some clues took too long to try, and count as needed.</source>
        <translation>Algunes condicions han costat massa de provar, i compten com a necessàries.</translation>
    </message>
</context>
<context>
    <name>Composer</name>
    <message>
        <source>{the digit} in {cell}</source>
        <extracomment>A candidate, within a sentence: &quot;the 5 in A1&quot;.</extracomment>
        <translation>{the digit} {of cell}</translation>
    </message>
    <message>
        <source>{of digit} in {cell}</source>
        <extracomment>A candidate, within a sentence: &quot;of the 5 in A1&quot;.</extracomment>
        <translation>{of digit} {of cell}</translation>
    </message>
    <message>
        <source>[box %1]</source>
        <extracomment>A house within a sentence, with its article. The part in brackets is coloured.</extracomment>
        <translation>el [bloc %1]</translation>
    </message>
    <message>
        <source>in [box %1]</source>
        <translation>al [bloc %1]</translation>
    </message>
    <message>
        <source>of [box %1]</source>
        <translation>del [bloc %1]</translation>
    </message>
    <message>
        <source>[row %1]</source>
        <translation>la [fila %1]</translation>
    </message>
    <message>
        <source>in [row %1]</source>
        <translation>a la [fila %1]</translation>
    </message>
    <message>
        <source>of [row %1]</source>
        <translation>de la [fila %1]</translation>
    </message>
    <message>
        <source>[column %1]</source>
        <translation>la [columna %1]</translation>
    </message>
    <message>
        <source>in [column %1]</source>
        <translation>a la [columna %1]</translation>
    </message>
    <message>
        <source>of [column %1]</source>
        <translation>de la [columna %1]</translation>
    </message>
    <message>
        <source>of the [%1]</source>
        <comment>1 or 11</comment>
        <extracomment>A digit within a sentence. The part in brackets is coloured.</extracomment>
        <translation>de l’[%1]</translation>
    </message>
    <message>
        <source>of the [%1]</source>
        <translation>del [%1]</translation>
    </message>
    <message>
        <source>the [%1]</source>
        <comment>1 or 11</comment>
        <translation>l’[%1]</translation>
    </message>
    <message>
        <source>the [%1]</source>
        <translation>el [%1]</translation>
    </message>
    <message>
        <source>and</source>
        <comment>before a cell of row I</comment>
        <extracomment>Before the last item of a list.</extracomment>
        <translation>i</translation>
    </message>
    <message>
        <source>and</source>
        <translation>i</translation>
    </message>
    <message>
        <source>or</source>
        <comment>before 8, 11 or a cell of row O</comment>
        <extracomment>Before the last item of a list.</extracomment>
        <translation>o</translation>
    </message>
    <message>
        <source>or</source>
        <translation>o</translation>
    </message>
    <message>
        <source>[diagonal %1]</source>
        <translation>la [diagonal %1]</translation>
    </message>
    <message>
        <source>in [diagonal %1]</source>
        <translation>a la [diagonal %1]</translation>
    </message>
    <message>
        <source>of [diagonal %1]</source>
        <translation>de la [diagonal %1]</translation>
    </message>
    <message>
        <source>[the square]</source>
        <translation>el [quadrat]</translation>
    </message>
    <message>
        <source>in [the square]</source>
        <translation>al [quadrat]</translation>
    </message>
    <message>
        <source>of [the square]</source>
        <translation>del [quadrat]</translation>
    </message>
    <message>
        <source>boxes {list}</source>
        <extracomment>Several houses within a sentence. {list} reads &quot;1, 2 and 5&quot;.</extracomment>
        <translation>els blocs {list}</translation>
    </message>
    <message>
        <source>in boxes {list}</source>
        <translation>als blocs {list}</translation>
    </message>
    <message>
        <source>of boxes {list}</source>
        <translation>dels blocs {list}</translation>
    </message>
    <message>
        <source>rows {list}</source>
        <translation>les files {list}</translation>
    </message>
    <message>
        <source>in rows {list}</source>
        <translation>a les files {list}</translation>
    </message>
    <message>
        <source>of rows {list}</source>
        <translation>de les files {list}</translation>
    </message>
    <message>
        <source>columns {list}</source>
        <translation>les columnes {list}</translation>
    </message>
    <message>
        <source>in columns {list}</source>
        <translation>a les columnes {list}</translation>
    </message>
    <message>
        <source>of columns {list}</source>
        <translation>de les columnes {list}</translation>
    </message>
    <message>
        <source>or</source>
        <comment>after a negation</comment>
        <extracomment>Before the last item of a list.</extracomment>
        <translation>ni</translation>
    </message>
    <message>
        <source>of [%1]</source>
        <comment>a cell such as A1</comment>
        <extracomment>A cell within a sentence. The part in brackets is coloured.</extracomment>
        <translation>d’[%1]</translation>
    </message>
    <message>
        <source>of [%1]</source>
        <comment>a cell such as B1</comment>
        <translation>de [%1]</translation>
    </message>
    <message>
        <source>[extra region %1]</source>
        <translation>la [regió extra %1]</translation>
    </message>
    <message>
        <source>in [extra region %1]</source>
        <translation>a la [regió extra %1]</translation>
    </message>
    <message>
        <source>of [extra region %1]</source>
        <translation>de la [regió extra %1]</translation>
    </message>
    <message>
        <source>[disjoint group %1]</source>
        <translation>el [grup disjunt %1]</translation>
    </message>
    <message>
        <source>in [disjoint group %1]</source>
        <translation>al [grup disjunt %1]</translation>
    </message>
    <message>
        <source>of [disjoint group %1]</source>
        <translation>del [grup disjunt %1]</translation>
    </message>
</context>
<context>
    <name>Cues</name>
    <message>
        <source>So {the digit} is in {or cells}.</source>
        <translation>Per tant, {the digit} és a {or cells}.</translation>
    </message>
    <message>
        <source>We have just taken {the digit} out {of cell}.</source>
        <translation>Acabem de treure {the digit} {of cell}.</translation>
    </message>
    <message>
        <source>Where can {the digit} go {in house} now? Click there.</source>
        <translation>On pot anar ara {the digit} {in house}? Fes-hi clic.</translation>
    </message>
    <message>
        <source>{cells} have only {the rest} left, and need them all. Click where {the digit} can go among them.</source>
        <translation>A {cells} només els queden {the rest} i els necessiten tots. En quines d’aquestes caselles pot anar {the digit}? Fes-hi clic.</translation>
    </message>
    <message>
        <source>Suppose that {the start} is not in {nor first}.</source>
        <translation>Suposem que {the start} no és a {nor first}.</translation>
    </message>
    <message>
        <source>Either {the start} is in {or first} after all, or {the end} is in {or last}. Click a cell with a note that is wrong in both cases.</source>
        <translation>O bé {the start} sí que és a {or first}, o bé {the end} és a {or last}. Fes clic en una casella amb una anotació que sigui falsa en tots dos casos.</translation>
    </message>
    <message>
        <source>That goes against what we supposed. Click the cell that this decides.</source>
        <translation>Això contradiu el que hem suposat. Fes clic a la casella que queda decidida.</translation>
    </message>
    <message>
        <source>{stem} can only be {or digits}.</source>
        <translation>{stem} només pot ser {or digits}.</translation>
    </message>
    <message>
        <source>Suppose that [third|{stem} is {choice}].</source>
        <translation>Suposem que [third|{stem} és {choice}].</translation>
    </message>
    <message>
        <source>Whatever {stem} is, {the digit} is in {or holders}. Click a cell that has it among its notes, and sees every one of those cells.</source>
        <translation>Sigui quin sigui el número {of stem}, {the digit} és a {or holders}. Fes clic en una casella que el tingui anotat i que vegi totes aquestes caselles.</translation>
    </message>
    <message>
        <source>Then [guess|{cell} is {digit}].</source>
        <translation>Llavors [guess|{cell} és {digit}].</translation>
    </message>
    <message>
        <source>Something has gone wrong {in house}. Click a cell that has no digit left.</source>
        <translation>Alguna cosa falla {in house}. Fes clic en una casella que s’hagi quedat sense cap número.</translation>
    </message>
    <message>
        <source>{cell} already holds {the there}.</source>
        <translation>{cell} ja té {the there}.</translation>
    </message>
    <message>
        <source>{cell} can still be {or digits}.</source>
        <translation>{cell} encara pot ser {or digits}.</translation>
    </message>
    <message>
        <source>Now {house} needs {the digit}. Click each empty cell there, to see whether it fits.</source>
        <translation>Ara {house} necessita {the digit}. Fes clic a cadascuna de les seves caselles buides per veure si hi cap.</translation>
    </message>
    <message>
        <source>Click a cell that this changes.</source>
        <translation>Fes clic en una casella que canviï amb això.</translation>
    </message>
    <message>
        <source>Can {cell} be {digit}? Click that cell to try it.</source>
        <translation>{cell} pot ser {digit}? Fes clic en aquesta casella per provar-ho.</translation>
    </message>
    <message>
        <source>Suppose that [guess|{cell} is {digit}].</source>
        <translation>Suposem que [guess|{cell} és {digit}].</translation>
    </message>
    <message>
        <source>Neither filler finds a digit on this board. {cell} can only be {or digits}, and we cannot see which. Click it, to try {the digit}.</source>
        <translation>Cap dels dos emplenaments no troba cap número en aquesta graella. {cell} només pot ser {or digits}, però no veiem quin. Fes-hi clic per provar {the digit}.</translation>
    </message>
    <message>
        <source>We guess that [guess|{cell} is {digit}]. The guess, and all that follows from it, is written in amber.</source>
        <translation>Suposem que [guess|{cell} és {digit}]. La suposició i tot el que se’n dedueix s’escriuen en ambre.</translation>
    </message>
    <message>
        <source>That is a dead end, so the guess was wrong. Click the cell where we guessed, to go back there.</source>
        <translation>És un carreró sense sortida: la suposició era falsa. Fes clic a la casella on l’hem feta per tornar-hi.</translation>
    </message>
    <message>
        <source>We rub out the guess and all that followed from it. Now we know that [removed|{cell} is not {digit}].</source>
        <translation>Esborrem la suposició i tot el que en depenia. Ara sabem que [removed|{cell} no és {digit}].</translation>
    </message>
    <message>
        <source>So [placed|{cell} is {right}], and that is no longer a guess.</source>
        <translation>Per tant, [placed|{cell} és {right}], i això ja no és cap suposició.</translation>
    </message>
    <message>
        <source>That is {cell}, {in houses}.</source>
        <translation>Aquesta és {cell}, {in houses}.</translation>
    </message>
    <message>
        <source>{cell} is not {in nor houses}.</source>
        <translation>{cell} no és {in nor houses}.</translation>
    </message>
    <message>
        <source>This step changes nothing in {cell}.</source>
        <translation>Aquest pas no canvia res a {cell}.</translation>
    </message>
    <message>
        <source>{house} has just one empty cell. Click it.</source>
        <translation>{house} només té una casella buida. Fes-hi clic.</translation>
    </message>
    <message>
        <source>{house} already has {the digit}, in {copy}.</source>
        <translation>{house} ja té {the digit}, a {copy}.</translation>
    </message>
    <message>
        <source>{house} still needs {the digit}. Let us see where it cannot go.</source>
        <translation>{in house} encara hi falta {the digit}. Mirem on no pot anar.</translation>
    </message>
    <message numerus="yes">
        <source>{other} cannot have a second {digit}, so {cells} cannot be {digit}.</source>
        <translation>
            <numerusform>{other} no pot tenir un altre {digit}; per tant, {cells} no pot ser {digit}.</numerusform>
            <numerusform>{other} no pot tenir un altre {digit}; per tant, {cells} no poden ser {digit}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Click {the digit} that is already {in other}.</source>
        <translation>Busca {the digit} que ja hi ha {in other} i fes-hi clic.</translation>
    </message>
    <message>
        <source>That is {the there}.</source>
        <translation>Aquest és {the there}.</translation>
    </message>
    <message>
        <source>{cell} is empty.</source>
        <translation>{cell} és buida.</translation>
    </message>
    <message>
        <source>{cell} also had room for {the others}, but {the digit} had nowhere else to go.</source>
        <translation>{cell} també admetia {the others}, però {the digit} no tenia cap altre lloc.</translation>
    </message>
    <message>
        <source>Click the only cell {of house} that is left for {the digit}.</source>
        <translation>Fes clic a l’única casella {of house} on pot anar {the digit}.</translation>
    </message>
    <message>
        <source>{in house}, {the digit} can only go in {or cells}.</source>
        <translation>{in house}, {the digit} només pot anar a {or cells}.</translation>
    </message>
    <message>
        <source>Click each cell {of house} that has {the digit} among its small notes.</source>
        <translation>Fes clic a cada casella {of house} que tingui {the digit} anotat en petit.</translation>
    </message>
    <message>
        <source>Click each other cell {of houses} that has {or the digits} among its notes.</source>
        <translation>Fes clic a les altres caselles {of houses} que tinguin anotat {or the digits}.</translation>
    </message>
    <message>
        <source>{cell} is one of the cells that you have just found.</source>
        <translation>{cell} és una de les caselles que acabes de trobar.</translation>
    </message>
    <message>
        <source>{cell} does not have {nor the digits} among its notes.</source>
        <translation>{cell} no té anotat {nor the digits}.</translation>
    </message>
    <message>
        <source>Those cells are {in other} too, so {other} gets its {digit} there.</source>
        <translation>Aquestes caselles també són {in other}, de manera que {the digit} {of other} ha d’anar en una d’aquestes.</translation>
    </message>
    <message>
        <source>{cells} are {count} cells with {count} digits to share, so they use up {the digits} {in house}.</source>
        <translation>{cells} són {count} caselles que es reparteixen {count} números; per tant, es queden {the digits} {of house}.</translation>
    </message>
    <message>
        <source>Look at the notes {in house}. Click each cell that can only be {or digits}.</source>
        <translation>Mira les anotacions {of house}. Fes clic a cada casella que només pugui ser {or digits}.</translation>
    </message>
    <message>
        <source>{cell} can also be {or others}.</source>
        <translation>{cell} també pot ser {or others}.</translation>
    </message>
    <message>
        <source>{the digits} are {count} digits with just {count} cells to go in, so they fill {cells}. Under the board, choose each other digit that is noted there.</source>
        <translation>{the digits} són {count} números amb només {count} caselles on anar; per tant, omplen {cells}. Tria sota la graella els altres números anotats en aquestes caselles.</translation>
    </message>
    <message>
        <source>{the digit} is one of those that must stay.</source>
        <translation>{the digit} és un dels que s’hi han de quedar.</translation>
    </message>
    <message>
        <source>{the digit} is not noted in {nor cells}.</source>
        <translation>{the digit} no està anotat a {nor cells}.</translation>
    </message>
    <message>
        <source>All those places are {in cover}. {base} need one {digit} each, so between them they use it up {in cover}.</source>
        <translation>Tots aquests llocs són {in cover}. {base} necessiten un {digit} cadascuna; per tant, ja el posaran {in cover}.</translation>
    </message>
    <message>
        <source>Either {the digit} is in {or fins}, or else {base} use it up {in cover}.</source>
        <translation>O bé {the digit} és a {or fins}, o bé {base} ja el posaran {in cover}.</translation>
    </message>
    <message>
        <source>Nearly all those places are {in cover}. Click each one that is not.</source>
        <translation>Gairebé tots aquests llocs són {in cover}. Fes clic als que no hi són.</translation>
    </message>
    <message>
        <source>{cell} is not one of those places.</source>
        <translation>{cell} no és cap d’aquests llocs.</translation>
    </message>
    <message>
        <source>Click a cell that cannot be {digit} in either case: it is {in or cover}, and in the same box as {fins}.</source>
        <translation>Fes clic en una casella que no pugui ser {digit} en cap dels dos casos: és {in or cover} i al mateix bloc que {fins}.</translation>
    </message>
    <message>
        <source>Click each empty cell {of sum}, which has the small number {total}.</source>
        <translation>Fes clic a cada casella buida {of sum}, que porta un {total} en petit.</translation>
    </message>
    <message>
        <source>Click each cell {of houses} that the shaded cages leave out.</source>
        <translation>Fes clic a cada casella {of houses} que quedi fora de les gàbies ombrejades.</translation>
    </message>
    <message>
        <source>The shaded cages cover {houses}. Click each of their cells that sticks out.</source>
        <translation>Les gàbies ombrejades cobreixen {houses}. Fes clic a cada casella que en sobresurti.</translation>
    </message>
    <message>
        <source>They can only use {the digits}.</source>
        <translation>Només poden fer servir {the digits}.</translation>
    </message>
    <message>
        <source>With the notes that they have, no way of making {rest} uses {the digit}.</source>
        <translation>Amb les anotacions que tenen, cap manera de sumar {rest} no fa servir {the digit}.</translation>
    </message>
    <message>
        <source>One of those ways would leave {theirs} no way to make their own total. Click a cell that changes once it is gone.</source>
        <translation>Amb una d’aquestes maneres, {theirs} no podrien sumar el seu total. Fes clic en una casella que canviï si la descartem.</translation>
    </message>
    <message>
        <source>Click the cell that this decides.</source>
        <translation>Fes clic a la casella que queda decidida.</translation>
    </message>
    <message>
        <source>Click one of those cells with a note that it cannot use.</source>
        <translation>Fes clic en una d’aquestes caselles que tingui una anotació que no pugui fer servir.</translation>
    </message>
    <message>
        <source>Every way of making it uses {the needed}. Click another cell that therefore cannot be {nor needed}.</source>
        <translation>Totes les maneres d’obtenir la suma fan servir {the needed}. Fes clic en una altra casella que, per això, no pugui ser {nor needed}.</translation>
    </message>
    <message>
        <source>If {corners} ended up with only {the digits}, the two digits could change places, and the puzzle would have two solutions. It has just one.</source>
        <translation>Si {corners} acabessin només amb {the digits}, els dos números es podrien intercanviar i el sudoku tindria dues solucions. Només en té una.</translation>
    </message>
    <message>
        <source>Click the four cells where {rows} cross {columns}.</source>
        <translation>Fes clic a les quatre caselles on {rows} es creuen amb {columns}.</translation>
    </message>
    <message>
        <source>Click a cell with a note that would lead there.</source>
        <translation>Fes clic en una casella amb una anotació que ens hi portaria.</translation>
    </message>
    <message>
        <source>Count the notes of each empty cell. Click the only one that has three.</source>
        <translation>Compta les anotacions de cada casella buida. Fes clic a l’única que en té tres.</translation>
    </message>
    <message>
        <source>{cell} can only be {or digits}.</source>
        <translation>{cell} només pot ser {or digits}.</translation>
    </message>
    <message numerus="yes">
        <source>{the digit} is noted %n time(s) {in house}.</source>
        <translation>
            <numerusform>{the digit} està anotat una vegada {in house}.</numerusform>
            <numerusform>{the digit} està anotat %n vegades {in house}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Just one of the two is right, so we give them different colours.</source>
        <translation>Només una de les dues és la bona; per això les pintem de colors diferents.</translation>
    </message>
    <message>
        <source>Of two opposite colours, one is right in all its cells. Click a cell that cannot be {digit} whichever that is.</source>
        <translation>De dos colors oposats, un és el bo a totes les seves caselles. Fes clic en una casella que no pugui ser {digit} en cap dels casos.</translation>
    </message>
    <message>
        <source>{in house}, they can take {the digits} once each.</source>
        <translation>{in house}, poden tenir {the digits}, un sol cop cadascun.</translation>
    </message>
    <message>
        <source>Under the board, choose each digit that is noted in {or cells}.</source>
        <translation>Tria sota la graella cada número que estigui anotat a {or cells}.</translation>
    </message>
    <message>
        <source>They need every one of those. Click another cell of those houses that then loses a note.</source>
        <translation>Els necessiten tots. Fes clic en una altra casella d’aquests grups que, per això, perdi una anotació.</translation>
    </message>
    <message>
        <source>Click each shaded cell that is empty.</source>
        <translation>Fes clic a cada casella ombrejada que sigui buida.</translation>
    </message>
    <message>
        <source>{house} needs {the digit}, and only the set {of cell} has it.</source>
        <translation>{house} necessita {the digit}, que només és al conjunt {of cell}.</translation>
    </message>
    <message>
        <source>Each set has the digits that still fit in its cell. Under the board, choose every digit that is in the set {of or cells}: together they are the union.</source>
        <translation>Cada conjunt té els números que encara caben a la seva casella. Sota la graella, tria tots els que siguin al conjunt {of or cells}: junts en formen la unió.</translation>
    </message>
    <message>
        <source>The union of those sets has {the digits}, but not {the digit}.</source>
        <translation>La unió d’aquests conjunts té {the digits}, però no {the digit}.</translation>
    </message>
    <message>
        <source>{the digit} is in none of those sets.</source>
        <translation>{the digit} no és en cap d’aquests conjunts.</translation>
    </message>
    <message>
        <source>Now make the set {of house}: choose each digit that it lacks.</source>
        <translation>Ara fes el conjunt {of house}: tria cada número que hi falta.</translation>
    </message>
    <message>
        <source>{house} lacks {the digits}.</source>
        <translation>{house} encara no té {nor the digits}.</translation>
    </message>
    <message>
        <source>The intersection of those sets has only {the digits}.</source>
        <translation>La intersecció d’aquests conjunts només té {the digits}.</translation>
    </message>
    <message>
        <source>Which digit is left for {cell}? Choose it in the palette.</source>
        <translation>Quin número queda per a {cell}? Tria’l a la paleta.</translation>
    </message>
    <message>
        <source>{house} must hold each digit once. Which one is missing? Choose it in the palette.</source>
        <translation>{house} ha de tenir cada número una sola vegada. Quin hi falta? Tria’l a la paleta.</translation>
    </message>
    <message>
        <source>Which digit goes in {cell}? Begin with {house}: in the palette, choose each digit that it lacks. Together they are a set.</source>
        <translation>Quin número va a {cell}? Comença mirant {house}: a la paleta, tria cada número que hi falta. Tots junts formen un conjunt.</translation>
    </message>
    <message>
        <source>The digit {of cell} must be in all these sets, that is, in their intersection. Which is it? Choose it in the palette.</source>
        <translation>El número {of cell} ha de ser a tots aquests conjunts, és a dir, a la seva intersecció. Quin és? Tria’l a la paleta.</translation>
    </message>
    <message>
        <source>Which of their notes can {open} use to make {rest}? Choose each such digit in the palette.</source>
        <translation>{open} han de sumar {rest}. Quines anotacions poden fer servir? Tria-les a la paleta.</translation>
    </message>
    <message>
        <source>Which of its notes can {cell} still be? Choose each in the palette.</source>
        <translation>Quines anotacions {of cell} encara són possibles? Tria-les a la paleta.</translation>
    </message>
    <message>
        <source>Which digit is noted three times {in house}? Choose it in the palette.</source>
        <translation>Quin número està anotat tres vegades {in house}? Tria’l a la paleta.</translation>
    </message>
    <message>
        <source>{the from} has a colour. Suppose that it is false.</source>
        <translation>{the from} ja té color. Suposa que és fals.</translation>
    </message>
    <message>
        <source>Either {from} or {to}, so they take opposite colours.</source>
        <translation>O bé {from} o bé {to}, de manera que porten colors oposats.</translation>
    </message>
    <message>
        <source>One colour is right throughout. Click a cell with a note that both colours would rule out.</source>
        <translation>Un dels colors és cert a tot arreu. Fes clic en una casella amb una anotació que tots dos colors descartarien.</translation>
    </message>
    <message>
        <source>One colour would repeat a digit, or leave a cell with none. Click a cell that has a note of that colour.</source>
        <translation>Un dels colors repetiria un número o deixaria una casella sense cap. Fes clic en una casella que tingui una anotació d’aquest color.</translation>
    </message>
    <message>
        <source>Nearly all those places are {in cover}. Click each one that is not, or that you found twice.</source>
        <translation>Gairebé tots aquests llocs són {in cover}. Fes clic en els que no hi siguin, i en els que hagis trobat dues vegades.</translation>
    </message>
    <message>
        <source>Click a cell that cannot be {digit} in either case: it is {in or cover}, and sees {fins}.</source>
        <translation>Fes clic en una casella que no pugui ser {digit} en cap dels dos casos: és {in or cover} i veu {fins}.</translation>
    </message>
    <message>
        <source>However that turns out, another cell cannot be {or digits}. Click it.</source>
        <translation>Acabi com acabi, hi ha una altra casella que no pot ser {nor digits}. Fes-hi clic.</translation>
    </message>
    <message>
        <source>Something would then have to give. Click one of the cells where it does.</source>
        <translation>Aleshores alguna cosa fallaria. Fes clic en una de les caselles on falla.</translation>
    </message>
    <message>
        <source>So that cannot be. Click a cell that loses a note.</source>
        <translation>Això no pot ser. Fes clic en una casella que perdi una anotació.</translation>
    </message>
    <message numerus="yes">
        <source>How many of them can {cells} hold at most? Choose that number in the palette.</source>
        <translation>
            <numerusform>Quants en pot tenir {cells}, com a màxim? Tria aquest número a la paleta.</numerusform>
            <numerusform>Quants en poden tenir {cells}, com a màxim? Tria aquest número a la paleta.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>How many of them must {cells} hold at least? Choose that number in the palette.</source>
        <translation>
            <numerusform>Quants n’ha de tenir {cells}, com a mínim? Tria aquest número a la paleta.</numerusform>
            <numerusform>Quants n’han de tenir {cells}, com a mínim? Tria aquest número a la paleta.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>What is the most that {cells} can make? Choose that number in the palette.</source>
        <translation>
            <numerusform>Quant val {cells}, com a màxim? Tria aquest número a la paleta.</numerusform>
            <numerusform>Quant sumen {cells}, com a màxim? Tria aquest número a la paleta.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>What is the least that {cells} can make? Choose that number in the palette.</source>
        <translation>
            <numerusform>Quant val {cells}, com a mínim? Tria aquest número a la paleta.</numerusform>
            <numerusform>Quant sumen {cells}, com a mínim? Tria aquest número a la paleta.</numerusform>
        </translation>
    </message>
    <message>
        <source>With their notes and their rules, it is more than that.</source>
        <translation>Segons les anotacions i les regles, és un número més alt.</translation>
    </message>
    <message>
        <source>With their notes and their rules, it is less than that.</source>
        <translation>Segons les anotacions i les regles, és un número més baix.</translation>
    </message>
    <message>
        <source>Click each cell {of house} that can be [first|x].</source>
        <translation>Fes clic a cada casella {of house} que pugui ser [first|x].</translation>
    </message>
    <message>
        <source>A rule makes another cell the same digit. Click it.</source>
        <translation>Una regla fa que una altra casella tingui el mateix número. Fes-hi clic.</translation>
    </message>
    <message>
        <source>One digit must suit them all. Click a cell that loses a note.</source>
        <translation>Un mateix número ha de servir per a totes. Fes clic en una casella que perdi una anotació.</translation>
    </message>
    <message>
        <source>There is little or nothing to spare. Click a cell that loses a note.</source>
        <translation>Hi ha poc marge, o gens. Fes clic en una casella que perdi una anotació.</translation>
    </message>
    <message>
        <source>{cell} sees an [first|x], or has none of the digits that [first|x] can be.</source>
        <translation>{cell} no admet cap dels valors possibles de la [first|x], o ja en veu una.</translation>
    </message>
</context>
<context>
    <name>Draft</name>
    <message>
        <source>Not all of it was read</source>
        <translation>No s’ha pogut llegir tot</translation>
    </message>
    <message>
        <source>Not a board yet</source>
        <translation>Encara no és un tauler</translation>
    </message>
</context>
<context>
    <name>DraftStore</name>
    <message>
        <source>The draft could not be saved in %1. %2 You can go on, and the next change will try again.</source>
        <extracomment>%1 is a folder, and %2 a sentence that gives the cause.</extracomment>
        <translation>No s’ha pogut desar l’esborrany a %1. %2 Pots continuar: es tornarà a provar amb el pròxim canvi.</translation>
    </message>
    <message>
        <source>The draft could not be read. %1</source>
        <extracomment>%1 is some sentences that give the cause and name the file.</extracomment>
        <translation>No s’ha pogut llegir l’esborrany. %1</translation>
    </message>
</context>
<context>
    <name>Exporter</name>
    <message>
        <source>%1 could not be written. %2</source>
        <extracomment>%2 is a sentence that gives the cause.</extracomment>
        <translation>No s’ha pogut escriure %1. %2</translation>
    </message>
    <message>
        <source>Pas a Pas game</source>
        <translation>Partida de Pas a Pas</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Imatge</translation>
    </message>
    <message>
        <source>This copy of Pas a Pas cannot write SVG. Export a PNG, or print to a PDF.</source>
        <translation>Aquesta còpia de Pas a Pas no pot desar imatges SVG. Exporta un PNG, o imprimeix en un PDF.</translation>
    </message>
</context>
<context>
    <name>Fetcher</name>
    <message>
        <source>This copy of Pas a Pas cannot fetch the puzzle of a short link. Ask for its full link, or paste a screenshot of it.</source>
        <translation>Aquesta còpia de Pas a Pas no pot baixar el sudoku d’un enllaç curt. Demana’n l’enllaç complet o enganxa’n una captura de pantalla.</translation>
    </message>
    <message>
        <source>Nothing is fetched while %1 is set to anything but a loopback address.</source>
        <translation>No es baixa res mentre %1 tingui un valor que no sigui una adreça de bucle local.</translation>
    </message>
    <message>
        <source>Fetching was cancelled.</source>
        <translation>S’ha cancel·lat la baixada.</translation>
    </message>
    <message>
        <source>The site sudokupad.app could not be reached. Check that you are online, and try again.</source>
        <translation>No s’ha pogut connectar amb sudokupad.app. Comprova que tens connexió a internet i torna-ho a provar.</translation>
    </message>
    <message>
        <source>No secure connection to sudokupad.app could be made. Check the computer&apos;s date, and whether this network wants you to sign in.</source>
        <translation>No s’ha pogut establir una connexió segura amb sudokupad.app. Comprova la data de l’ordinador i si aquesta xarxa demana que hi iniciïs la sessió.</translation>
    </message>
    <message>
        <source>The site sudokupad.app pointed to another address, which Pas a Pas does not follow. Open the link in a browser.</source>
        <translation>El lloc sudokupad.app remet a una altra adreça, i Pas a Pas no la segueix. Obre l’enllaç en un navegador.</translation>
    </message>
    <message>
        <source>The reply of sudokupad.app is larger than %L1 bytes, which is the most for a puzzle.</source>
        <translation>La resposta de sudokupad.app passa de %L1 bytes, que és el màxim per a un sudoku.</translation>
    </message>
    <message>
        <source>The site sudokupad.app took more than %L1 seconds to answer. Try again later.</source>
        <translation>El lloc sudokupad.app ha trigat més de %L1 segons a respondre. Torna-ho a provar més tard.</translation>
    </message>
    <message>
        <source>There is no puzzle “%1” on sudokupad.app. Check that the link is whole.</source>
        <translation>A sudokupad.app no hi ha cap sudoku «%1». Comprova que l’enllaç sigui sencer.</translation>
    </message>
    <message>
        <source>The site sudokupad.app answered with error %1. Try again later.</source>
        <translation>El lloc sudokupad.app ha respost amb l’error %1. Torna-ho a provar més tard.</translation>
    </message>
    <message>
        <source>The reply of sudokupad.app is not a puzzle. Open the link in a browser to see what it is.</source>
        <translation>La resposta de sudokupad.app no és un sudoku. Obre l’enllaç en un navegador per veure què és.</translation>
    </message>
</context>
<context>
    <name>Findings</name>
    <message>
        <source>One solution</source>
        <translation>Una sola solució</translation>
    </message>
    <message>
        <source>This is a proper puzzle, ready to play or to watch.</source>
        <translation>És un sudoku ben fet, a punt per jugar-hi o per observar-lo.</translation>
    </message>
    <message>
        <source>No two givens clash, but those in {cells} cannot all be right. Without any one of them, the others would fit.</source>
        <translation>Cap número inicial no es repeteix, però els {of cells} no poden ser tots correctes. Si se’n treu un qualsevol, els altres encaixen.</translation>
    </message>
    <message>
        <source>No solution</source>
        <translation>Sense solució</translation>
    </message>
    <message numerus="yes">
        <source>%Ln solution(s)</source>
        <translation>
            <numerusform>%Ln solució</numerusform>
            <numerusform>%Ln solucions</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 solutions or more</source>
        <translation>%L1 solucions o més</translation>
    </message>
    <message>
        <source>Two of them differ only in {cells}. Giving {settling} would leave just the first.</source>
        <translation>N’hi ha dues que només es diferencien a {cells}. Si s’hi afegís {settling}, només quedaria la primera.</translation>
    </message>
    <message>
        <source>No single change to the givens leaves one solution.</source>
        <translation>No hi ha cap canvi que, tot sol, deixi una única solució.</translation>
    </message>
    <message>
        <source>Likely typos, best first. Each mend leaves one solution:</source>
        <translation>Errades possibles, de més a menys probable. Cada correcció deixa una sola solució:</translation>
    </message>
    <message>
        <source>Add {new}.</source>
        <translation>Afegeix {new}.</translation>
    </message>
    <message>
        <source>Remove {the out}.</source>
        <translation>Treu {the out}.</translation>
    </message>
    <message>
        <source>Change {out} to {new}.</source>
        <translation>Canvia {out} per {new}.</translation>
    </message>
    <message>
        <source>Move {the out} to {cell}.</source>
        <translation>Mou {the out} cap a {cell}.</translation>
    </message>
    <message>
        <source>Complete</source>
        <translation>Complet</translation>
    </message>
    <message>
        <source>The grid is full, and it keeps every rule.</source>
        <translation>La graella és plena i compleix totes les regles.</translation>
    </message>
    <message>
        <source>Even with no givens, there would be no way to fill the grid.</source>
        <translation>Ni tan sols sense números inicials hi hauria manera d’omplir la graella.</translation>
    </message>
    <message>
        <source>The givens in {cells} repeat a digit where the rules do not allow it.</source>
        <translation>Els números inicials {of cells} es repeteixen on les regles no ho permeten.</translation>
    </message>
    <message>
        <source>It needs more givens.</source>
        <translation>Li calen més números inicials.</translation>
    </message>
    <message>
        <source>Not settled</source>
        <translation>Sense determinar</translation>
    </message>
    <message>
        <source>No solution has been found so far, and none has been ruled out.</source>
        <translation>De moment no s’ha trobat cap solució, però tampoc no s’ha descartat que n’hi hagi.</translation>
    </message>
    <message>
        <source>It has a solution, but it is not known whether that is the only one.</source>
        <translation>Té una solució, però no se sap si és l’única.</translation>
    </message>
    <message>
        <source>The givens in {cells} cannot all be right.</source>
        <translation>Els números inicials {of cells} no poden ser tots correctes.</translation>
    </message>
    <message>
        <source>No likely typo has been found so far.</source>
        <translation>De moment no s’ha trobat cap errada probable.</translation>
    </message>
</context>
<context>
    <name>FirstHourTeller</name>
    <message>
        <source>Your turn</source>
        <translation>Et toca</translation>
    </message>
    <message>
        <source>The fillers are stuck here. Press Hint to see a way on.</source>
        <translation>Aquí els emplenaments s’encallen. Prem «Pista» per veure com continuar.</translation>
    </message>
    <message>
        <source>Not so</source>
        <translation>No pot ser</translation>
    </message>
    <message>
        <source>Take it out</source>
        <translation>Treu-lo</translation>
    </message>
    <message>
        <source>Choose [strong|Write].</source>
        <translation>Tria [strong|«Escriu»].</translation>
    </message>
    <message>
        <source>Choose [strong|Note].</source>
        <translation>Tria [strong|«Anota»].</translation>
    </message>
    <message>
        <source>Choose [strong|Mark the number].</source>
        <translation>Tria [strong|«Marca»].</translation>
    </message>
    <message>
        <source>On your own</source>
        <translation>Ara, pel teu compte</translation>
    </message>
    <message>
        <source>Where do I look?</source>
        <translation>On he de mirar?</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Mostra-m’ho</translation>
    </message>
    <message>
        <source>When you see it, write it.</source>
        <translation>Quan vegis el número, escriu-lo.</translation>
    </message>
    <message>
        <source>The first digit</source>
        <translation>El primer número</translation>
    </message>
    <message>
        <source>Mark the number</source>
        <translation>Marca el número</translation>
    </message>
    <message>
        <source>Now no row, column or box has just one empty cell, so follow one digit instead.</source>
        <translation>Ara no hi ha cap fila, columna ni bloc amb una sola casella buida. El que pots fer és seguir un número.</translation>
    </message>
    <message>
        <source>In the palette, click {the digit}.</source>
        <translation>A la paleta, tria {the digit}.</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Anotacions</translation>
    </message>
    <message>
        <source>Click {cell}, and then both digits in the palette.</source>
        <translation>Fes clic a {cell} i després tria tots dos números a la paleta.</translation>
    </message>
    <message>
        <source>Set the bookmark</source>
        <translation>Posa el marcador</translation>
    </message>
    <message>
        <source>Try {the digit} in {cell}, and see where it leads.</source>
        <translation>Prova {the digit} a {cell} i mira on et porta.</translation>
    </message>
    <message>
        <source>Write {the other} in {cell}.</source>
        <translation>Escriu {the other} a {cell}.</translation>
    </message>
    <message>
        <source>Back to the bookmark</source>
        <translation>Torna al marcador</translation>
    </message>
    <message>
        <source>That is a whole sudoku. The next is larger, and calls for new ideas.</source>
        <translation>Ja has fet un sudoku sencer. El següent és més gran i demana idees noves.</translation>
    </message>
    <message>
        <source>On to the 6×6</source>
        <translation>Passa al sudoku de 6×6</translation>
    </message>
    <message>
        <source>On to the 9×9</source>
        <translation>Passa al sudoku de 9×9</translation>
    </message>
    <message>
        <source>You have finished the guided game, and hints will build on what you have learnt. Play a new game, see the solver at work in Watch, or go further in Learn.</source>
        <translation>Has acabat la partida guiada, i les pistes tindran en compte el que has après. Comença una partida nova, mira com treballa el resolutor a «Observa» o continua a «Aprèn».</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Resolt!</translation>
    </message>
    <message>
        <source>Right!</source>
        <translation>Correcte!</translation>
    </message>
    <message>
        <source>You are trying out the guess.</source>
        <translation>Estàs provant la suposició.</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>Encara no</translation>
    </message>
    <message>
        <source>Nothing proves yet that {cell} is {digit}, so it would be a guess, and you will soon see how to guess safely. To jot a digit down small, choose [strong|Note] first.</source>
        <translation>Encara no hi ha res que demostri que {cell} és {digit}: seria una suposició, i aviat veuràs com fer-ne sense perill. Per apuntar un número en petit, primer tria [strong|«Anota»].</translation>
    </message>
    <message>
        <source>{the digit} in {cell} repeats nothing yet, but with it the puzzle cannot be finished. Write only the digits that you can prove.</source>
        <translation>{the digit} {of cell} encara no repeteix res, però amb aquest número no es pot acabar el sudoku. Escriu només els números que puguis demostrar.</translation>
    </message>
    <message>
        <source>You know all that this full-size puzzle takes. Follow one digit after another with Mark the number, and look out for a row, a column or a box with one empty cell.</source>
        <translation>Ja saps tot el que cal per a aquest sudoku de mida normal. Segueix els números d’un en un amb «Marca» i fixa’t si en alguna fila, columna o bloc només queda una casella buida.</translation>
    </message>
    <message>
        <source>Only one digit is missing from {house}: which?</source>
        <translation>{in house} només hi falta un número. Quin?</translation>
    </message>
    <message>
        <source>Where can {the digit} go {in house}? Mark the number can show you.</source>
        <translation>On pot anar {the digit} {in house}? «Marca» t’ho pot ensenyar.</translation>
    </message>
    <message>
        <source>Think what each empty cell {of house} could be. Which is the only one that can take {the digit}?</source>
        <translation>Pensa què podria anar a cada casella buida {of house}. Quina és l’única on pot anar {the digit}?</translation>
    </message>
    <message>
        <source>Which digit is missing from the box, the row and the column {of cell} at once?</source>
        <translation>Quin número falta alhora al bloc, a la fila i a la columna {of cell}?</translation>
    </message>
    <message>
        <source>Every [row|row], every [column|column] and every [box|box], which is a block within thick lines, must hold each digit from 1 to {last} once. Only {the digit} is missing from {house}, so it goes in the empty cell there. That cell is called {cell}, after its row and its column.</source>
        <translation>Cada [row|fila], cada [column|columna] i cada [box|bloc] (un requadre de línies gruixudes) han de tenir una sola vegada cada número de l’1 al {last}. Com que {in house} només hi falta {the digit}, va a la casella buida. Aquesta casella es diu {cell}, per la seva fila i la seva columna.</translation>
    </message>
    <message>
        <source>Here is another way: ask what one cell, {cell}, can be. List the digits missing from its [box|box], from its [row|row] and from its [column|column]. Each list is a [strong|set], and a circle in the picture. What is in all three is their [strong|intersection], ∩. Here that is only {the digit}, so [placed|{cell} is {digit}].</source>
        <translation>Hi ha una altra manera: preguntar-se què pot anar en una casella, {cell}. Fes la llista dels números que falten al seu [box|bloc], a la seva [row|fila] i a la seva [column|columna]. Cada llista és un [strong|conjunt] i, al dibuix, un cercle. El que tenen en comú tots tres és la [strong|intersecció], ∩. Aquí només hi ha {the digit}; per tant, [placed|{cell} és {digit}].</translation>
    </message>
    <message>
        <source>Now every empty cell could be two digits or more, which are its [strong|candidates]. So compare the empty cells {of house}. Put together the candidates of all but {cell}: that is their [strong|union], ∪. {the digit} is not in it, yet it must go somewhere {in house}, so [placed|{cell} is {digit}].</source>
        <translation>Ara a cada casella buida hi podrien anar dos números o més, que en són els [strong|candidats]. Compara les caselles buides {of house}. Ajunta els candidats de totes menys {cell}: això és la [strong|unió], ∪. No hi surt {the digit}, que ha d’anar en algun lloc {of house}; per tant, [placed|{cell} és {digit}].</translation>
    </message>
    <message>
        <source>Now click the button with {the digit}.</source>
        <translation>Ara prem el botó {of digit}.</translation>
    </message>
    <message>
        <source>Click {cell}, in the green frame.</source>
        <translation>Fes clic a {cell}, la del marc verd.</translation>
    </message>
    <message>
        <source>Those buttons are the palette, and the small figure on each counts how many are left to place.</source>
        <translation>Aquests botons són la paleta, i la xifra petita de cadascun diu quants en queden per col·locar.</translation>
    </message>
    <message>
        <source>No other {digit} can go in the row, the column or the box of one that is written, so those cells are shaded. {in house}, only {cell} is left. This is called [strong|cross-hatching], and a green dot shows each cell that it finds.</source>
        <translation>A la fila, a la columna i al bloc de cada {digit} no n’hi pot anar cap altre: són les caselles ombrejades. Només queda lliure {cell} {in house}. Això es diu [strong|rastreig], i un punt verd assenyala cada casella que es troba així.</translation>
    </message>
    <message>
        <source>Click {cell}, and then {the digit} in the palette.</source>
        <translation>Fes clic a {cell} i després tria {the digit} a la paleta.</translation>
    </message>
    <message>
        <source>Now neither filler proves any digit, so jot down what you know: {cell} can be {or digits}. Notes are small digits that remember that for you, and choosing one again rubs it out.</source>
        <translation>Ara ni l’emplenament bàsic ni el profund no donen cap número. Apunta el que saps: {cell} pot ser {or digits}. Les anotacions són números petits que t’ho recorden; si en tornes a triar una, s’esborra.</translation>
    </message>
    <message>
        <source>Nothing decides between {digits}, so we guess. First set a bookmark: it remembers the board as it is now, to come back to if the guess is wrong.</source>
        <translation>Com que res no decideix entre {the digits}, farem una suposició. Primer posa un marcador: recorda la graella tal com és ara, per tornar-hi si la suposició és falsa.</translation>
    </message>
    <message>
        <source>The digits that you write from here on are only supposed, and show in italics.</source>
        <translation>Els números que escriguis a partir d’ara només són suposats i surten en cursiva.</translation>
    </message>
    <message>
        <source>With {the digit} in {cell} you met a dead end, so [placed|{cell} is {other}]. What you have just done is called [strong|backtracking]. In any game, the bookmark is under [strong|More].</source>
        <translation>Amb {the digit} a {cell} has arribat a un carreró sense sortida; per tant, [placed|{cell} és {other}]. El que acabes de fer es diu [strong|tornada enrere]. En qualsevol partida, trobaràs el marcador a [strong|«Més»].</translation>
    </message>
    <message>
        <source>So the guess was wrong. Go back to the bookmark, which takes out every digit in italics.</source>
        <translation>Per tant, la suposició era falsa. Torna al marcador i s’esborraran tots els números en cursiva.</translation>
    </message>
    <message>
        <source>No sudoku is beyond you now: fill in what you can prove, and when you are stuck, guess and be ready to go back. The next puzzle needs no guess.</source>
        <translation>Ara ja pots resoldre qualsevol sudoku: omple el que puguis deduir i, quan t’encallis, fes una suposició i tira enrere si cal. Al sudoku següent no cal suposar res.</translation>
    </message>
</context>
<context>
    <name>Formats</name>
    <message>
        <source>Line of cells</source>
        <translation>Línia de caselles</translation>
    </message>
    <message>
        <source>Text grid</source>
        <translation>Graella de text</translation>
    </message>
    <message>
        <source>Grid of candidates</source>
        <translation>Graella de candidats</translation>
    </message>
    <message>
        <source>HoDoKu library line</source>
        <translation>Línia de biblioteca de HoDoKu</translation>
    </message>
    <message>
        <source>Pas a Pas game</source>
        <translation>Partida de Pas a Pas</translation>
    </message>
    <message>
        <source>This puzzle is a Sukaku, and only the Sukaku format keeps its candidates as its givens.</source>
        <translation>Aquest sudoku és un Sukaku, i només el format Sukaku en conserva els candidats com a dades inicials.</translation>
    </message>
    <message>
        <source>This format does not keep the player&apos;s digits.</source>
        <translation>Aquest format no conserva els números del jugador.</translation>
    </message>
    <message>
        <source>This format does not keep the notes.</source>
        <translation>Aquest format no conserva les anotacions.</translation>
    </message>
    <message>
        <source>This format does not keep which candidates were ruled out.</source>
        <translation>Aquest format no conserva quins candidats s’han descartat.</translation>
    </message>
    <message>
        <source>This format does not keep the title or the author.</source>
        <translation>Aquest format no conserva el títol ni l’autor.</translation>
    </message>
    <message>
        <source>SudokuPad link</source>
        <translation>Enllaç de SudokuPad</translation>
    </message>
    <message>
        <source>This format does not keep the setter&apos;s text or drawings.</source>
        <translation>Aquest format no conserva el text ni els dibuixos de l’autor.</translation>
    </message>
</context>
<context>
    <name>GameStore</name>
    <message>
        <source>The game could not be saved in %1. %2 You can go on playing, and the next move will try again.</source>
        <extracomment>%1 is a folder, and %2 a sentence that gives the cause.</extracomment>
        <translation>No s’ha pogut desar la partida a %1. %2 Pots continuar jugant: es tornarà a provar a la pròxima jugada.</translation>
    </message>
    <message>
        <source>That game is open in another window of Pas a Pas.</source>
        <translation>Aquesta partida està oberta en una altra finestra de Pas a Pas.</translation>
    </message>
    <message>
        <source>The game could not be deleted from %1.</source>
        <translation>No s’ha pogut suprimir la partida de %1.</translation>
    </message>
    <message>
        <source>A saved game could not be opened. %1</source>
        <extracomment>%1 is some sentences that give the cause and name the file.</extracomment>
        <translation>No s’ha pogut obrir una partida desada. %1</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>Keys</source>
        <translation>Tecles</translation>
    </message>
    <message>
        <source>A sudoku game that teaches. Play, ask for a hint when you are stuck, and watch the solver work one deduction at a time.</source>
        <translation>Un joc de sudoku que ensenya. Juga, demana una pista quan t’encallis i mira com treballa el resolutor, deducció a deducció.</translation>
    </message>
    <message>
        <source>About Pas a Pas</source>
        <translation>Quant a Pas a Pas</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>When you are stuck</source>
        <translation>Quan t’encalles</translation>
    </message>
    <message>
        <source>Watching</source>
        <translation>Observar</translation>
    </message>
    <message>
        <source>Learning</source>
        <translation>Aprendre</translation>
    </message>
    <message>
        <source>Your own puzzles</source>
        <translation>Els teus sudokus</translation>
    </message>
    <message>
        <source>The window</source>
        <translation>La finestra</translation>
    </message>
</context>
<context>
    <name>HintPages</name>
    <message>
        <source>No solution</source>
        <translation>Sense solució</translation>
    </message>
    <message>
        <source>The givens of this puzzle cannot all be right, so no hint can help. Check them against the original, or watch the solver to see where they fail.</source>
        <translation>Els números inicials d’aquest sudoku no poden ser tots correctes, de manera que cap pista no hi pot ajudar. Compara’ls amb l’original, o observa el resolutor per veure on fallen.</translation>
    </message>
    <message>
        <source>The puzzle does not decide</source>
        <translation>El sudoku no ho determina</translation>
    </message>
    <message>
        <source>This puzzle has more than one solution, and logic has gone as far as it can. From here, choose a digit that fits and go on.</source>
        <translation>Aquest sudoku té més d’una solució i la lògica no va més enllà. A partir d’aquí, tria un número que hi càpiga i continua.</translation>
    </message>
    <message>
        <source>Where to look</source>
        <translation>On cal mirar</translation>
    </message>
    <message>
        <source>hint %1 of 3</source>
        <translation>pista %1 de 3</translation>
    </message>
    <message>
        <source>Tell me more</source>
        <translation>Digues-me’n més</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>Mostra la resposta</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Pas següent</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Aplica</translation>
    </message>
    <message>
        <source>step %1 of %2</source>
        <translation>pas %1 de %2</translation>
    </message>
    <message>
        <source>One of your digits is wrong, and the puzzle cannot be finished while it stays.</source>
        <translation>Un dels teus números és incorrecte i el sudoku no es pot acabar mentre hi sigui.</translation>
    </message>
    <message>
        <source>You have crossed out a note that was the right digit for its cell.</source>
        <translation>Has ratllat una anotació que era el número correcte de la seva casella.</translation>
    </message>
    <message>
        <source>There is a mistake</source>
        <translation>Hi ha un error</translation>
    </message>
    <message>
        <source>Show me where</source>
        <translation>Mostra’m on</translation>
    </message>
    <message>
        <source>{the digit} should not be crossed out in {cell}.</source>
        <translation>{the digit} {of cell} no s’hauria d’haver ratllat.</translation>
    </message>
    <message>
        <source>Why not?</source>
        <translation>Per què no?</translation>
    </message>
    <message>
        <source>Show me why</source>
        <translation>Mostra’m per què</translation>
    </message>
    <message>
        <source>Write the digit</source>
        <translation>Escriu el número</translation>
    </message>
    <message>
        <source>We are supposing {supposed}.</source>
        <extracomment>{supposed} reads &quot;D2 = 4&quot;.</extracomment>
        <translation>Estem suposant {supposed}.</translation>
    </message>
    <message>
        <source>Erase {the digit} from {cell}</source>
        <translation>Esborra {the digit} {of cell}</translation>
    </message>
    <message>
        <source>Put {the digit} back in {cell}</source>
        <translation>Torna a anotar {the digit} a {cell}</translation>
    </message>
    <message>
        <source>No hint</source>
        <translation>Cap pista</translation>
    </message>
    <message>
        <source>A rule that has not been read could overturn any step, so none is offered.</source>
        <translation>Una regla que no s’ha pogut llegir podria invalidar qualsevol pas; per això no se’n proposa cap.</translation>
    </message>
    <message>
        <source>Nothing short here</source>
        <translation>No hi ha res de curt</translation>
    </message>
    <message>
        <source>No way on has been found so far. A longer search may find one, but it will not be short.</source>
        <translation>De moment no s’ha trobat cap manera de continuar. Una cerca més llarga potser en trobarà una, però no serà curta.</translation>
    </message>
    <message>
        <source>No short proof has been found so far.</source>
        <translation>De moment no se n’ha trobat cap demostració curta.</translation>
    </message>
    <message>
        <source>Clear the basics</source>
        <translation>Neteja bàsica</translation>
    </message>
    <message numerus="yes">
        <source>%n candidate(s) struck, as one move that Undo takes back. Choose a step to see it.</source>
        <translation>
            <numerusform>S’ha descartat un candidat, en una jugada que pots desfer. Tria un pas per veure’l.</numerusform>
            <numerusform>S’han descartat %n candidats, en una sola jugada que pots desfer. Tria un pas per veure’l.</numerusform>
        </translation>
    </message>
    <message>
        <source>Still in your notes</source>
        <translation>Encara ho tens anotat</translation>
    </message>
    <message>
        <source>Strike them</source>
        <translation>Ratlla’ls</translation>
    </message>
    <message>
        <source>An earlier hint ruled out the red candidates in {cells}. Strike them before you go on.</source>
        <translation>Una pista anterior ha descartat els candidats vermells {of cells}. Ratlla’ls abans de continuar.</translation>
    </message>
    <message>
        <source>There is nothing basic to strike here.</source>
        <translation>Aquí no hi ha cap descart bàsic per fer.</translation>
    </message>
    <message>
        <source>The next digit takes a long argument, so here is just one step.</source>
        <translation>Per arribar al proper número cal un raonament llarg; per això aquí tens només un pas.</translation>
    </message>
    <message>
        <source>Over to you</source>
        <translation>Ara et toca a tu</translation>
    </message>
    <message>
        <source>They go no further here. The next step needs a rule that only the setter&apos;s text gives.</source>
        <translation>Aquí ja no arriben més lluny. El pas següent necessita una regla que només és al text de l’autor.</translation>
    </message>
    <message>
        <source>They go no further here. The next step may need a clue that the fog partly covers.</source>
        <translation>Aquí ja no arriben més lluny. Potser el pas següent necessita una condició que la boira tapa en part.</translation>
    </message>
    <message>
        <source>Hints use only the clues in view, and only the rules that were recognised.</source>
        <translation>Les pistes només fan servir les condicions que es veuen i les regles que s’han reconegut.</translation>
    </message>
    <message>
        <source>Hints use only the rules that were recognised, and this puzzle has more.</source>
        <translation>Les pistes només fan servir les regles que s’han reconegut, i aquest sudoku en té més.</translation>
    </message>
    <message>
        <source>Hints use only the clues in view.</source>
        <translation>Les pistes només fan servir les condicions que es veuen.</translation>
    </message>
    <message>
        <source>[removed|{cell} is not {digit}] in the setter&apos;s solution. The clues that Pas a Pas can use do not show why.</source>
        <translation>[removed|{cell} no és {digit}] a la solució de l’autor. Les condicions que Pas a Pas pot fer servir no n’expliquen el motiu.</translation>
    </message>
    <message>
        <source>The clues that Pas a Pas can use do not settle whether {cell} is {digit}.</source>
        <translation>Les condicions que Pas a Pas pot fer servir no decideixen si {cell} és {digit}.</translation>
    </message>
    <message>
        <source>They give no short step here, and the setter probably meant you to use the rest. A longer search may still find a way.</source>
        <translation>Aquí no donen cap pas curt, i segurament l’autor volia que fessis servir la resta. Una cerca més llarga encara podria trobar un camí.</translation>
    </message>
</context>
<context>
    <name>HintPlan</name>
    <message>
        <source>The way to the digit in {cell}</source>
        <translation>El camí fins al número que va a {cell}</translation>
    </message>
    <message>
        <source>Why {cell} must be {digit}</source>
        <translation>Per què {cell} ha de ser {digit}</translation>
    </message>
    <message>
        <source>Why {cell} cannot be {digit}</source>
        <translation>Per què {cell} no pot ser {digit}</translation>
    </message>
    <message numerus="yes">
        <source>%n step(s), about %1 minutes</source>
        <extracomment>%1 is 2 or more.</extracomment>
        <translation>
            <numerusform>%n pas, uns %1 minuts</numerusform>
            <numerusform>%n passos, uns %1 minuts</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n step(s), about a minute</source>
        <translation>
            <numerusform>%n pas, cosa d’un minut</numerusform>
            <numerusform>%n passos, cosa d’un minut</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n step(s), under a minute</source>
        <translation>
            <numerusform>%n pas, menys d’un minut</numerusform>
            <numerusform>%n passos, menys d’un minut</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Even the shortest proof that was found is long: it has %n line(s).</source>
        <translation>
            <numerusform>Fins i tot la demostració més curta que s’ha trobat és llarga: té %n línia.</numerusform>
            <numerusform>Fins i tot la demostració més curta que s’ha trobat és llarga: té %n línies.</numerusform>
        </translation>
    </message>
    <message>
        <source>You can follow it, or take just the digit and play on.</source>
        <translation>Pots seguir-la o quedar-te només amb el número i continuar jugant.</translation>
    </message>
    <message>
        <source>The next step</source>
        <translation>El pas següent</translation>
    </message>
    <message>
        <source>A long way to the next digit</source>
        <translation>Un camí llarg fins al número</translation>
    </message>
    <message>
        <source>A long step</source>
        <translation>Un pas llarg</translation>
    </message>
</context>
<context>
    <name>HintPrompts</name>
    <message>
        <source>Look at {house}: it is nearly full.</source>
        <translation>Mira {house}: hi queden molt poques caselles buides.</translation>
    </message>
    <message>
        <source>Look at {house}: one digit has only one place left in it.</source>
        <translation>Mira {house}: hi ha un número que només pot anar en una de les seves caselles.</translation>
    </message>
    <message>
        <source>Look at {house}: one of its cells has only one digit left.</source>
        <translation>Mira {house}: hi ha una casella on només pot anar un número.</translation>
    </message>
    <message>
        <source>Which digit is missing from {house}?</source>
        <translation>Quin número falta {in house}?</translation>
    </message>
    <message>
        <source>Mark {the digit} and cross out the [row|rows] and [column|columns] where it already stands. Which cell {of house} is still free?</source>
        <translation>Marca {the digit} i ratlla les [row|files] i les [column|columnes] on ja és. Quina casella {of house} queda lliure?</translation>
    </message>
    <message>
        <source>Try {the digit} in each empty cell {of house}. Where is it not blocked?</source>
        <translation>Prova {the digit} a cada casella buida {of house}. On no està bloquejat?</translation>
    </message>
    <message>
        <source>Suppose that {cell} is {digit}, and fill in what follows. What goes wrong?</source>
        <translation>Suposa que {cell} és {digit} i omple el que se’n dedueixi. Què falla?</translation>
    </message>
    <message>
        <source>The puzzle has just one solution. Which of these candidates keeps it from having two?</source>
        <translation>El sudoku té una sola solució. Quin d’aquests candidats evita que en tingui dues?</translation>
    </message>
    <message>
        <source>Try each candidate of {first} in turn. Which digit turns up every time, and where can it then not be?</source>
        <translation>Prova un per un els candidats {of first}. Quin número surt sempre? Per tant, on no pot anar?</translation>
    </message>
    <message>
        <source>Suppose that {the start} is ruled out of {first}, and follow the candidates shown. What is ruled out whether or not that is so?</source>
        <translation>Suposa que descartem {the start} {of first} i segueix els candidats que es mostren. Quin candidat es pot descartar tant si la suposició és certa com si no?</translation>
    </message>
    <message>
        <source>These places for {the digit} come in pairs. Paint them in two colours by turns. What holds whichever colour is right?</source>
        <translation>Aquests llocs {of digit} van per parelles. Pinta’ls de dos colors alternats. Què es compleix sigui quin sigui el color bo?</translation>
    </message>
    <message>
        <source>Count the digits that {cells} can hold between them. Where else can those digits not go?</source>
        <translation>Compta quants números poden tenir, entre totes, {cells}. A quines altres caselles no poden anar aquests números?</translation>
    </message>
    <message>
        <source>Find where {the digits} can go {in houses}. What else can those cells hold?</source>
        <translation>Busca on poden anar {the digits} {in houses}. Què més pot anar en aquestes caselles?</translation>
    </message>
    <message>
        <source>Find where {the digit} can go {in houses}. Wherever it ends up, where else can it not go?</source>
        <translation>Busca on pot anar {the digit} {in houses}. Vagi on vagi, a quines altres caselles no pot anar?</translation>
    </message>
    <message>
        <source>Either {or options} must hold. Follow each in turn. What do they all lead to?</source>
        <translation>S’ha de complir {or options}. Segueix cada cas. On van a parar tots?</translation>
    </message>
    <message>
        <source>Look at {house}: a candidate can be ruled out from there.</source>
        <translation>Mira {house}: des d’allà es pot descartar un candidat.</translation>
    </message>
    <message>
        <source>Look at the places left for {the digit}.</source>
        <translation>Mira on pot anar {the digit}.</translation>
    </message>
    <message>
        <source>Count the candidates of each empty cell.</source>
        <translation>Compta els candidats de cada casella buida.</translation>
    </message>
    <message>
        <source>Look at the candidates {in house}: something follows from them.</source>
        <translation>Mira els candidats {of house}: se’n pot deduir alguna cosa.</translation>
    </message>
    <message>
        <source>Go through the digits for {cell}. Which one is left?</source>
        <translation>Repassa els números per a {cell}. Quin queda?</translation>
    </message>
    <message>
        <source>For {cell}, list the digits missing from {houses}. Which one is in the intersection, that is, in every list?</source>
        <translation>Per a {cell}, fes les llistes dels números que falten {in houses}. Quin és a la intersecció, és a dir, a totes les llistes?</translation>
    </message>
    <message>
        <source>These candidates come in pairs, in a cell or in a house. Paint them in two colours by turns. What holds whichever colour is right?</source>
        <translation>Aquests candidats van per parelles, en una casella o en un grup. Pinta’ls de dos colors alternats. Què es compleix sigui quin sigui el color bo?</translation>
    </message>
</context>
<context>
    <name>HintStages</name>
    <message>
        <source>Follow the proof</source>
        <translation>Segueix la demostració</translation>
    </message>
</context>
<context>
    <name>HodokuLine</name>
    <message>
        <source>“%1” is not a candidate written as digit, row and column.</source>
        <translation>«%1» no és un candidat escrit com a número, fila i columna.</translation>
    </message>
</context>
<context>
    <name>HouseSums</name>
    <message numerus="yes">
        <source>{houses} adds up to {whole}.</source>
        <extracomment>{addition} reads &quot;13 + 14 = 27&quot;.</extracomment>
        <translation>
            <numerusform>{houses} suma {whole}.</numerusform>
            <numerusform>{houses} sumen {whole}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The known total(s) wholly inside make {addition}.</source>
        <translation>
            <numerusform>El total conegut que queda sencer a dins és {addition}.</numerusform>
            <numerusform>Els totals coneguts que queden sencers a dins sumen {addition}.</numerusform>
        </translation>
    </message>
    <message>
        <source>The known totals that cover that ground make {addition}.</source>
        <translation>Els totals coneguts que cobreixen aquesta zona sumen {addition}.</translation>
    </message>
    <message numerus="yes">
        <source>The cage(s) wholly inside make {addition}.</source>
        <translation>
            <numerusform>La gàbia que queda sencera a dins suma {addition}.</numerusform>
            <numerusform>Les gàbies que queden senceres a dins sumen {addition}.</numerusform>
        </translation>
    </message>
    <message>
        <source>The cages that cover that ground make {addition}.</source>
        <translation>Les gàbies que cobreixen aquesta zona sumen {addition}.</translation>
    </message>
    <message>
        <source>That leaves {total} for {cells}.</source>
        <translation>La resta, {total}, és per a {cells}.</translation>
    </message>
    <message numerus="yes">
        <source>The difference, {total}, is in the cell(s) that stick out: {cells}.</source>
        <translation>
            <numerusform>La diferència, {total}, és a la casella que sobresurt: {cells}.</numerusform>
            <numerusform>La diferència, {total}, és a les caselles que sobresurten: {cells}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Look at the cages {of houses}, and add them up.</source>
        <translation>Mira les gàbies {of houses} i suma-les.</translation>
    </message>
    <message>
        <source>Look at the totals that are known {in houses}, and add them up.</source>
        <translation>Mira els totals que es coneixen {in houses} i suma’ls.</translation>
    </message>
</context>
<context>
    <name>InferenceTeller</name>
    <message>
        <source>{house} has only {or cells} left for its {digit}.</source>
        <extracomment>{causes} reads &quot;A1 = 5 and B2 = 3&quot;.</extracomment>
        <translation>{in house}, {the digit} ja només pot anar a {or cells}.</translation>
    </message>
    <message>
        <source>{cells} has only {the digit} left.</source>
        <translation>A {cells} només hi queda {the digit}.</translation>
    </message>
    <message>
        <source>With {causes}, {house} has only {or cells} left for its {digit}.</source>
        <translation>Amb {causes}, {the digit} {of house} només pot anar a {or cells}.</translation>
    </message>
    <message>
        <source>With {causes}, {cells} has only {the digit} left.</source>
        <translation>Amb {causes}, a {cells} només hi queda {the digit}.</translation>
    </message>
    <message>
        <source>{house} has [clash|no place left for its {digit}].</source>
        <translation>[clash|{the digit} es queda sense lloc] {in house}.</translation>
    </message>
    <message>
        <source>[clash|{cell} has no digit left].</source>
        <translation>[clash|A {cell} no hi queda cap número].</translation>
    </message>
    <message>
        <source>Then {cells} is not {digit}.</source>
        <extracomment>{common} reads &quot;in column 2&quot;, and {cause} &quot;A1 = 5&quot;.</extracomment>
        <translation>Llavors {cells} no és {digit}.</translation>
    </message>
    <message>
        <source>So {the digit} is in {or cells}.</source>
        <translation>Per tant, {the digit} és a {or cells}.</translation>
    </message>
    <message>
        <source>{cause} rules out {the digit} in {cells}, as it cannot repeat {common}.</source>
        <translation>{cause} descarta {the digit} {of cells}, perquè no es pot repetir {common}.</translation>
    </message>
    <message>
        <source>{the digit} cannot repeat {common}, so it is not in {nor cells}.</source>
        <translation>Com que {the digit} no es pot repetir {common}, no és a {nor cells}.</translation>
    </message>
</context>
<context>
    <name>Inputs</name>
    <message>
        <source>Check these cells against the picture: %1.</source>
        <translation>Comprova aquestes caselles a la imatge: %1.</translation>
    </message>
</context>
<context>
    <name>JsonText</name>
    <message>
        <source>The JSON is longer than %L1 characters. A file with one puzzle on each line can be of any length.</source>
        <translation>El JSON té més de %L1 caràcters. Un fitxer amb un sudoku a cada línia pot tenir qualsevol mida.</translation>
    </message>
    <message>
        <source>The JSON is cut short or malformed here.</source>
        <translation>El JSON està tallat o mal format en aquest punt.</translation>
    </message>
</context>
<context>
    <name>JudgementTeller</name>
    <message>
        <source>{the digit} in {or cells}</source>
        <translation>{the digit} {of or cells}</translation>
    </message>
    <message>
        <source>But [clash|your conclusion does not follow] for {the stated}.</source>
        <translation>Però [clash|la teva conclusió no se’n dedueix] en el cas {of stated}.</translation>
    </message>
    <message>
        <source>[placed|Your chain is sound.]</source>
        <translation>[placed|La teva cadena és correcta.]</translation>
    </message>
    <message>
        <source>[placed|Your colouring is sound.]</source>
        <translation>[placed|El teu acoloriment és correcte.]</translation>
    </message>
    <message>
        <source>[placed|Those cells are a pattern.]</source>
        <translation>[placed|Aquestes caselles formen un patró.]</translation>
    </message>
    <message>
        <source>Sound, but it proves nothing</source>
        <translation>Correcte, però no demostra res</translation>
    </message>
    <message>
        <source>Every link holds, so {first} or {last} is true. But no candidate clashes with both.</source>
        <translation>Tots els enllaços es compleixen, de manera que o bé és cert {first}, o bé ho és {last}. Però cap candidat no xoca amb tots dos.</translation>
    </message>
    <message>
        <source>One of your two colours is true throughout. But neither clashes with itself, and no candidate clashes with both. Colour on, if you can.</source>
        <translation>Un dels teus dos colors és cert a tot arreu. Però cap no xoca amb si mateix, i cap candidat no xoca amb tots dos. Continua pintant, si pots.</translation>
    </message>
    <message>
        <source>The pattern is there: {name}. But all that it would strike has gone already.</source>
        <extracomment>{name} is a technique.</extracomment>
        <translation>El patró hi és: {name}. Però tot el que descartaria ja està descartat.</translation>
    </message>
    <message>
        <source>{cells} can also be {or digits}.</source>
        <translation>{cells} també pot ser {or digits}.</translation>
    </message>
    <message>
        <source>{house} has a third place for {the digits}, at {cells}.</source>
        <translation>{in house}, {the digits} té un tercer lloc: {cells}.</translation>
    </message>
    <message>
        <source>{house} also has room for {the digits} in {cells}.</source>
        <translation>{in house}, {the digits} també pot anar a {cells}.</translation>
    </message>
    <message>
        <source>Both ends take in {the digit} in {cell}, so both can be true.</source>
        <translation>Els dos extrems inclouen {the digit} {of cell}, de manera que tots dos poden ser certs.</translation>
    </message>
    <message>
        <source>{cells} do not see each other, so {both} can hold together.</source>
        <translation>{cells} no es veuen, de manera que es poden complir alhora {both}.</translation>
    </message>
    <message>
        <source>They are different digits in different cells, so {both} can hold together.</source>
        <translation>Són números diferents en caselles diferents, de manera que es poden complir alhora {both}.</translation>
    </message>
    <message>
        <source>Two digits are strongly linked only within one cell, or within an almost locked set whose places for both are all named.</source>
        <translation>Dos números només tenen un enllaç fort dins d’una casella, o dins d’un conjunt gairebé tancat si s’indiquen tots els llocs que hi tenen.</translation>
    </message>
    <message>
        <source>A link needs two different ends.</source>
        <translation>Un enllaç ha de tenir dos extrems diferents.</translation>
    </message>
    <message>
        <source>{ends} share no house, so the digit could be missing from all of them.</source>
        <translation>Cap grup no conté alhora {ends}, de manera que res no obliga a posar-hi el número.</translation>
    </message>
    <message>
        <source>No house holds {cells}, so they are no almost locked set.</source>
        <translation>Cap grup no conté alhora {cells}, de manera que no són un conjunt gairebé tancat.</translation>
    </message>
    <message>
        <source>{cells} have {the digits}. An almost locked set has just one digit more than it has cells.</source>
        <translation>A {cells} queden {the digits}. Un conjunt gairebé tancat té exactament un número més que caselles.</translation>
    </message>
    <message>
        <source>Strong and weak links must take turns, and this one is of the same kind as the one before.</source>
        <translation>Els enllaços forts i els febles s’han d’alternar, i aquest és de la mateixa mena que l’anterior.</translation>
    </message>
    <message>
        <source>A chain needs a strong link: two candidates of which one must be true.</source>
        <translation>Una cadena necessita un enllaç fort: dos candidats dels quals un ha de ser cert.</translation>
    </message>
    <message>
        <source>Your links fork at {from}. A chain is one path, so take a link off there.</source>
        <translation>Hi ha una bifurcació als teus enllaços: {from}. Una cadena és un sol camí; treu-ne un enllaç.</translation>
    </message>
    <message>
        <source>A chain may have {most} links at most.</source>
        <translation>Una cadena pot tenir {most} enllaços com a màxim.</translation>
    </message>
    <message>
        <source>Just one of {from} and {to} is true, so they need different colours.</source>
        <translation>Entre {from} i {to}, exactament un és cert, de manera que han de portar colors diferents.</translation>
    </message>
    <message>
        <source>No strong link ties {from} to the rest, so nothing gives it its colour.</source>
        <translation>Cap enllaç fort no lliga {from} amb la resta, de manera que res no en justifica el color.</translation>
    </message>
    <message>
        <source>A colouring has two colours. Paint notes with them, or paint cells and mark their digit.</source>
        <translation>Un acoloriment té dos colors. Pinta anotacions amb tots dos, o bé pinta caselles i marca’n el número.</translation>
    </message>
    <message>
        <source>Those cells are no pattern that is known here. Select all the cells of the pattern, and none of those that it strikes from; or draw its links.</source>
        <translation>Aquestes caselles no formen cap patró conegut. Selecciona totes les caselles del patró i cap de les que hi perden candidats, o bé dibuixa’n els enllaços.</translation>
    </message>
    <message>
        <source>It is nearly a pattern: {name}.</source>
        <extracomment>{name} is a technique.</extracomment>
        <translation>Gairebé és un patró: {name}.</translation>
    </message>
    <message>
        <source>Your colours need a strong link between {from} and {to}, and there is none.</source>
        <translation>Els teus colors suposen un enllaç fort entre {from} i {to}, i no n’hi ha cap.</translation>
    </message>
    <message>
        <source>Link {number}, between {from} and {to}, is not strong.</source>
        <extracomment>{from} and {to} read &quot;the 5 in D2&quot;.</extracomment>
        <translation>L’enllaç {number}, entre {from} i {to}, no és fort.</translation>
    </message>
    <message>
        <source>Link {number}, between {from} and {to}, is not weak.</source>
        <translation>L’enllaç {number}, entre {from} i {to}, no és feble.</translation>
    </message>
    <message>
        <source>Link {number}, between {from} and {to}, is out of turn.</source>
        <translation>L’enllaç {number}, entre {from} i {to}, trenca l’alternança.</translation>
    </message>
    <message>
        <source>Link {number} needs {from}, which is no candidate.</source>
        <translation>L’enllaç {number} necessita {from}, que no és candidat.</translation>
    </message>
    <message>
        <source>Link %1 fails</source>
        <translation>L’enllaç %1 falla</translation>
    </message>
    <message>
        <source>Nearly</source>
        <translation>Gairebé</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>Encara no</translation>
    </message>
    <message>
        <source>No plain links lead on from either end to anything. Try another start.</source>
        <translation>Amb enllaços senzills, cap dels dos extrems no porta enlloc. Prova de començar per un altre candidat.</translation>
    </message>
    <message>
        <source>You went past something. Look at the part between {from} and {to}.</source>
        <translation>T’ha passat per alt una cosa. Mira el tros que hi ha entre {from} i {to}.</translation>
    </message>
    <message>
        <source>Go on from {from}, and look at {the digit} {in house}.</source>
        <translation>Continua per l’extrem que té {from} i mira {the digit} {in house}.</translation>
    </message>
    <message>
        <source>Go on from {from}, and look at {cell}.</source>
        <translation>Continua per l’extrem que té {from} i mira {cell}.</translation>
    </message>
    <message numerus="yes">
        <source>%n more strong link(s) will do.</source>
        <translation>
            <numerusform>N’hi ha prou amb un enllaç fort més.</numerusform>
            <numerusform>N’hi ha prou amb %n enllaços forts més.</numerusform>
        </translation>
    </message>
    <message>
        <source>A chain begins and ends with a strong link. One of yours, at an end, falls on a weak turn and adds nothing.</source>
        <translation>Una cadena comença i acaba amb un enllaç fort. Un dels teus, en un extrem, ocupa el lloc d’un de feble i no hi afegeix res.</translation>
    </message>
    <message>
        <source>{cells} are an almost locked set, but the link must also take in {the extras}.</source>
        <translation>{cells} són un conjunt gairebé tancat, però l’enllaç també ha d’incloure {the extras}.</translation>
    </message>
</context>
<context>
    <name>Kinds</name>
    <message>
        <source>[the cage at %1]</source>
        <translation>[la gàbia %1]</translation>
    </message>
    <message>
        <source>in [the cage at %1]</source>
        <translation>a [la gàbia %1]</translation>
    </message>
    <message>
        <source>of [the cage at %1]</source>
        <translation>de [la gàbia %1]</translation>
    </message>
    <message>
        <source>Cage</source>
        <translation>Gàbia</translation>
    </message>
    <message>
        <source>The digits of each dotted [extra|cage] add up to its number without repeating.</source>
        <translation>Els números de cada [extra|gàbia] puntejada sumen el total indicat sense repetir-se.</translation>
    </message>
    <message>
        <source>Diagonals</source>
        <translation>Diagonals</translation>
    </message>
    <message>
        <source>No digit repeats along either marked diagonal.</source>
        <translation>No es pot repetir cap número en cap de les dues diagonals marcades.</translation>
    </message>
    <message>
        <source>Magic square</source>
        <translation>Quadrat màgic</translation>
    </message>
    <message>
        <source>Every row, column and diagonal adds up to the same total.</source>
        <translation>Totes les files, les columnes i les diagonals sumen el mateix.</translation>
    </message>
    <message>
        <source>The puzzle allows only the digits printed in {cells}.</source>
        <translation>A {cells} només hi poden anar els números que hi ha impresos.</translation>
    </message>
    <message>
        <source>Given candidates</source>
        <translation>Candidats impresos</translation>
    </message>
    <message>
        <source>A cell with small digits printed at its foot holds one of them.</source>
        <translation>Una casella amb números petits impresos al peu només pot contenir un d’aquests números.</translation>
    </message>
    <message>
        <source>On the arrow, {left} make the number that {right} spell.</source>
        <translation>A la fletxa, {left} sumen el nombre que formen {right}.</translation>
    </message>
    <message>
        <source>On the arrow, {left} add up to {right}.</source>
        <translation>A la fletxa, {left} sumen el que val el cercle, {right}.</translation>
    </message>
    <message>
        <source>Arrow</source>
        <translation>Fletxa</translation>
    </message>
    <message>
        <source>The digits along an arrow add up to the digit in its circle.</source>
        <translation>Els números d’una fletxa sumen el que hi ha al seu cercle.</translation>
    </message>
    <message>
        <source>[the arrow from %1]</source>
        <translation>[la fletxa %1]</translation>
    </message>
    <message>
        <source>of [the arrow from %1]</source>
        <translation>de [la fletxa %1]</translation>
    </message>
    <message>
        <source>The digits on the line lie between those of {first} and {last}.</source>
        <translation>Els números de la línia queden entre el {of first} i el {of last}.</translation>
    </message>
    <message>
        <source>The diamonds {first} and {last} differ by {half} or more, and their line has neither their digits nor any between them.</source>
        <translation>Els rombes {first} i {last} difereixen en {half} o més, i la seva línia no pot tenir ni aquests dos números ni els d’entremig.</translation>
    </message>
    <message>
        <source>The line between the circles {right} adds up to the same as they do.</source>
        <translation>Els cercles {right} sumen el mateix que la línia que els uneix.</translation>
    </message>
    <message>
        <source>Between line</source>
        <translation>Línia intermèdia</translation>
    </message>
    <message>
        <source>The digits on a line that joins two empty circles lie strictly between those in the circles.</source>
        <translation>Els números d’una línia que uneix dos cercles buits són més grans que el d’un cercle i més petits que el de l’altre.</translation>
    </message>
    <message>
        <source>[the between line at %1]</source>
        <translation>[la línia intermèdia %1]</translation>
    </message>
    <message>
        <source>of [the between line at %1]</source>
        <translation>de [la línia intermèdia %1]</translation>
    </message>
    <message>
        <source>Lockout line</source>
        <translation>Línia d’exclusió</translation>
    </message>
    <message>
        <source>Two diamonds differ by {half} or more, and the line that joins them has neither their digits nor any between them.</source>
        <translation>Els números de dos rombes difereixen en {half} o més, i la línia que els uneix no pot tenir ni aquests dos números ni els d’entremig.</translation>
    </message>
    <message>
        <source>Double arrow</source>
        <translation>Fletxa doble</translation>
    </message>
    <message>
        <source>The digits on a line that joins two pink circles add up to the same as the circles do.</source>
        <translation>Els números d’una línia que uneix dos cercles rosa sumen el mateix que els dos cercles.</translation>
    </message>
    <message>
        <source>Overlapping cage</source>
        <translation>Gàbia superposada</translation>
    </message>
    <message>
        <source>Cage with no total</source>
        <translation>Gàbia sense total</translation>
    </message>
    <message>
        <source>No digit repeats in a dotted cage, even if it has no number.</source>
        <translation>En una gàbia puntejada no es repeteix cap número, encara que no tingui total.</translation>
    </message>
    <message>
        <source>Anti-knight</source>
        <translation>Anticavall</translation>
    </message>
    <message>
        <source>Cells that are a chess knight&apos;s move apart hold different digits.</source>
        <translation>Dues caselles separades per un salt de cavall d’escacs tenen números diferents.</translation>
    </message>
    <message>
        <source>[a knight&apos;s move]</source>
        <translation>[un salt de cavall]</translation>
    </message>
    <message>
        <source>[a knight&apos;s move] away</source>
        <translation>a [un salt de cavall]</translation>
    </message>
    <message>
        <source>of [a knight&apos;s move]</source>
        <translation>d’[un salt de cavall]</translation>
    </message>
    <message>
        <source>Anti-king</source>
        <translation>Antirei</translation>
    </message>
    <message>
        <source>Cells that touch at a corner, a chess king&apos;s move apart, hold different digits.</source>
        <translation>Dues caselles que es toquen per una cantonada, a un pas de rei d’escacs, tenen números diferents.</translation>
    </message>
    <message>
        <source>[a king&apos;s move]</source>
        <translation>[un pas de rei]</translation>
    </message>
    <message>
        <source>[a king&apos;s move] away</source>
        <translation>a [un pas de rei]</translation>
    </message>
    <message>
        <source>of [a king&apos;s move]</source>
        <translation>d’[un pas de rei]</translation>
    </message>
    <message>
        <source>Clone</source>
        <translation>Clon</translation>
    </message>
    <message>
        <source>Two shaded shapes with the same letter hold the same digits in the same places.</source>
        <translation>Dues figures ombrejades amb la mateixa lletra tenen els mateixos números als mateixos llocs.</translation>
    </message>
    <message>
        <source>Palindrome</source>
        <translation>Palíndrom</translation>
    </message>
    <message>
        <source>A plain grey line reads the same from either end.</source>
        <translation>Una línia grisa sense marques es llegeix igual des de tots dos extrems.</translation>
    </message>
    <message>
        <source>Falling diagonal</source>
        <translation>Diagonal descendent</translation>
    </message>
    <message>
        <source>No digit repeats along the marked diagonal.</source>
        <translation>A la diagonal marcada no es repeteix cap número.</translation>
    </message>
    <message>
        <source>Rising diagonal</source>
        <translation>Diagonal ascendent</translation>
    </message>
    <message>
        <source>White dot</source>
        <translation>Punt blanc</translation>
    </message>
    <message>
        <source>A white dot joins consecutive digits.</source>
        <translation>Un punt blanc uneix números consecutius.</translation>
    </message>
    <message>
        <source>A white dot with a {number} joins digits that differ by {number}.</source>
        <translation>Un punt blanc amb un {number} uneix números que difereixen en {number}.</translation>
    </message>
    <message>
        <source>Black dot</source>
        <translation>Punt negre</translation>
    </message>
    <message>
        <source>A black dot joins a digit and its double.</source>
        <translation>Un punt negre uneix un número i el seu doble.</translation>
    </message>
    <message>
        <source>A black dot with a {number} joins digits of which one is {number} times the other.</source>
        <translation>Un punt negre amb un {number} uneix dos números, l’un {number} vegades l’altre.</translation>
    </message>
    <message>
        <source>X or V</source>
        <translation>X o V</translation>
    </message>
    <message>
        <source>An X joins digits that add up to 10, and a V digits that add up to 5.</source>
        <translation>Una X uneix números que sumen 10, i una V, números que sumen 5.</translation>
    </message>
    <message>
        <source>[the pair at %1]</source>
        <translation>[la parella %1]</translation>
    </message>
    <message>
        <source>in [the pair at %1]</source>
        <translation>a [la parella %1]</translation>
    </message>
    <message>
        <source>of [the pair at %1]</source>
        <translation>de [la parella %1]</translation>
    </message>
    <message>
        <source>Non-consecutive</source>
        <translation>No consecutiu</translation>
    </message>
    <message>
        <source>Cells that share a side cannot hold consecutive digits, unless a dot joins them.</source>
        <translation>Dues caselles amb un costat en comú no poden tenir números consecutius, tret que les uneixi un punt.</translation>
    </message>
    <message>
        <source>All black dots shown</source>
        <translation>Hi són tots els punts negres</translation>
    </message>
    <message>
        <source>Where no dot joins two cells that share a side, they are not in the ratio of a black dot.</source>
        <translation>Si cap punt no uneix dues caselles amb un costat en comú, no tenen la proporció d’un punt negre.</translation>
    </message>
    <message>
        <source>All X and V shown</source>
        <translation>Hi són totes les X i les V</translation>
    </message>
    <message>
        <source>Where no X or V joins two cells that share a side, they add up to neither 5 nor 10.</source>
        <translation>Si entre dues caselles amb un costat en comú no hi ha cap X ni cap V, no sumen ni 5 ni 10.</translation>
    </message>
    <message>
        <source>Region-sum line</source>
        <translation>Línia de sumes iguals</translation>
    </message>
    <message>
        <source>The edges of the boxes cut a blue line into parts that all have the same total.</source>
        <translation>Les vores dels blocs tallen una línia blava en trams que sumen tots el mateix.</translation>
    </message>
    <message>
        <source>Zipper line</source>
        <translation>Cremallera</translation>
    </message>
    <message>
        <source>On a pink line, all pairs of digits equally far from its middle have the same total. If a cell is in the middle, it holds that total.</source>
        <translation>En una línia rosa, totes les parelles de números a la mateixa distància del centre sumen el mateix. Si hi ha una casella central, conté aquesta suma.</translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation>Mínim</translation>
    </message>
    <message>
        <source>A cell whose arrows point inwards is less than the cells that they come from.</source>
        <translation>Una casella amb fletxes cap endins té un número més petit que les caselles d’on venen.</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>Màxim</translation>
    </message>
    <message>
        <source>A cell whose arrows point outwards is greater than the cells that they point at.</source>
        <translation>Una casella amb fletxes cap enfora té un número més gran que les caselles que assenyalen.</translation>
    </message>
    <message>
        <source>Row indexer</source>
        <translation>Índex de fila</translation>
    </message>
    <message>
        <source>Column indexer</source>
        <translation>Índex de columna</translation>
    </message>
    <message>
        <source>A red cell in column N names the column in which its row has the digit N.</source>
        <translation>Una casella vermella de la columna N indica a quina columna de la seva fila hi ha el número N.</translation>
    </message>
    <message>
        <source>Box indexer</source>
        <translation>Índex de bloc</translation>
    </message>
    <message>
        <source>{in house}, the digits between the 1 and {the highest} add up to {number}.</source>
        <translation>{in house}, els números que hi ha entre l’1 i {the highest} sumen {number}.</translation>
    </message>
    <message>
        <source>Little killer</source>
        <translation>Little killer</translation>
    </message>
    <message>
        <source>A number with a small arrow is the total of the diagonal that it points along, where digits may repeat.</source>
        <translation>Un nombre amb una fletxa petita és el total de la diagonal que assenyala, on es poden repetir números.</translation>
    </message>
    <message>
        <source>[the diagonal from %1]</source>
        <translation>[la diagonal %1]</translation>
    </message>
    <message>
        <source>on [the diagonal from %1]</source>
        <translation>a [la diagonal %1]</translation>
    </message>
    <message>
        <source>of [the diagonal from %1]</source>
        <translation>de [la diagonal %1]</translation>
    </message>
    <message>
        <source>Sandwich</source>
        <translation>Sandvitx</translation>
    </message>
    <message>
        <source>A number beside a row or a column is the total of the digits that stand there between the 1 and {the highest}.</source>
        <translation>Un nombre al costat d’una fila o d’una columna és la suma dels números que hi queden entre l’1 i {the highest}.</translation>
    </message>
    <message>
        <source>Odd</source>
        <translation>Senar</translation>
    </message>
    <message>
        <source>A grey circle holds an odd digit.</source>
        <translation>En un cercle gris hi va un número senar.</translation>
    </message>
    <message>
        <source>Even</source>
        <translation>Parell</translation>
    </message>
    <message>
        <source>A grey square holds an even digit.</source>
        <translation>En un quadrat gris hi va un número parell.</translation>
    </message>
    <message>
        <source>Quadruple</source>
        <translation>Quàdruple</translation>
    </message>
    <message>
        <source>The digits in a circle are among the four cells around it.</source>
        <translation>Cada número d’un cercle ha de sortir en alguna de les quatre caselles que l’envolten.</translation>
    </message>
    <message>
        <source>Extra region</source>
        <translation>Regió extra</translation>
    </message>
    <message>
        <source>No digit repeats among the cells that are shaded in one colour.</source>
        <translation>A les caselles ombrejades d’un mateix color no es repeteix cap número.</translation>
    </message>
    <message>
        <source>[the shaded region at %1]</source>
        <translation>[la regió ombrejada %1]</translation>
    </message>
    <message>
        <source>in [the shaded region at %1]</source>
        <translation>a [la regió ombrejada %1]</translation>
    </message>
    <message>
        <source>of [the shaded region at %1]</source>
        <translation>de [la regió ombrejada %1]</translation>
    </message>
    <message>
        <source>Disjoint groups</source>
        <translation>Grups disjunts</translation>
    </message>
    <message>
        <source>Cells that have the same place in their boxes hold different digits.</source>
        <translation>Les caselles que ocupen el mateix lloc dins del seu bloc tenen números diferents.</translation>
    </message>
    <message>
        <source>[the same place in a box]</source>
        <translation>[el mateix lloc d’un bloc]</translation>
    </message>
    <message>
        <source>in [the same place in a box]</source>
        <translation>al [mateix lloc d’un bloc]</translation>
    </message>
    <message>
        <source>of [the same place in a box]</source>
        <translation>del [mateix lloc d’un bloc]</translation>
    </message>
    <message>
        <source>On the renban, {cells} hold consecutive digits, in any order.</source>
        <translation>Al renban, {cells} tenen números consecutius, en qualsevol ordre.</translation>
    </message>
    <message>
        <source>On the nabner, no two of {cells} are the same or consecutive.</source>
        <translation>Al nabner, {cells} no poden tenir números iguals ni consecutius.</translation>
    </message>
    <message>
        <source>Renban</source>
        <translation>Renban</translation>
    </message>
    <message>
        <source>A purple line holds consecutive digits, in any order and with no repeat.</source>
        <translation>Una línia lila té números consecutius, en qualsevol ordre i sense repetir-ne cap.</translation>
    </message>
    <message>
        <source>[the renban at %1]</source>
        <translation>[el renban %1]</translation>
    </message>
    <message>
        <source>on [the renban at %1]</source>
        <translation>al [renban %1]</translation>
    </message>
    <message>
        <source>of [the renban at %1]</source>
        <translation>del [renban %1]</translation>
    </message>
    <message>
        <source>Nabner</source>
        <translation>Nabner</translation>
    </message>
    <message>
        <source>No two digits anywhere on a yellow line are the same or consecutive.</source>
        <translation>En una línia groga no hi ha dos números iguals ni consecutius, encara que les caselles no es toquin.</translation>
    </message>
    <message>
        <source>[the nabner at %1]</source>
        <translation>[el nabner %1]</translation>
    </message>
    <message>
        <source>on [the nabner at %1]</source>
        <translation>al [nabner %1]</translation>
    </message>
    <message>
        <source>of [the nabner at %1]</source>
        <translation>del [nabner %1]</translation>
    </message>
    <message>
        <source>Digits grow along the thermometer, from {first} to {last}.</source>
        <translation>Al termòmetre, els números creixen {of first} a {last}.</translation>
    </message>
    <message>
        <source>Digits never fall along the slow thermometer, from {first} to {last}.</source>
        <translation>Al termòmetre lent, els números creixen o es repeteixen {of first} a {last}.</translation>
    </message>
    <message>
        <source>Thermometer</source>
        <translation>Termòmetre</translation>
    </message>
    <message>
        <source>Digits grow along a thermometer, from its bulb to its tip.</source>
        <translation>En un termòmetre, els números creixen del bulb a la punta.</translation>
    </message>
    <message>
        <source>[the thermometer at %1]</source>
        <translation>[el termòmetre %1]</translation>
    </message>
    <message>
        <source>on [the thermometer at %1]</source>
        <translation>al [termòmetre %1]</translation>
    </message>
    <message>
        <source>of [the thermometer at %1]</source>
        <translation>del [termòmetre %1]</translation>
    </message>
    <message>
        <source>Slow thermometer</source>
        <translation>Termòmetre lent</translation>
    </message>
    <message>
        <source>Digits grow or stay the same along a hollow thermometer, from its bulb to its tip.</source>
        <translation>En un termòmetre buit per dins, els números creixen o es repeteixen del bulb a la punta.</translation>
    </message>
    <message>
        <source>Entropic line</source>
        <translation>Línia entròpica</translation>
    </message>
    <message>
        <source>Any three successive cells on a plain orange line hold a low digit, a middle one and a high one.</source>
        <translation>En una línia taronja sense marques, tres caselles seguides tenen sempre un número baix, un de mitjà i un d’alt.</translation>
    </message>
    <message>
        <source>Modular line</source>
        <translation>Línia modular</translation>
    </message>
    <message>
        <source>Any three successive cells on a teal line leave three different remainders when divided by 3.</source>
        <translation>En una línia turquesa, els números de tres caselles seguides, dividits per 3, donen sempre tres residus diferents.</translation>
    </message>
    <message>
        <source>German whisper</source>
        <translation>Xiuxiueig alemany</translation>
    </message>
    <message>
        <source>Neighbours along a green line differ by {number} or more.</source>
        <translation>En una línia verda, els números de dues caselles seguides difereixen en {number} o més.</translation>
    </message>
    <message>
        <source>Neighbours along an orange line marked {number} differ by {number} or more.</source>
        <translation>En una línia taronja marcada amb un {number}, els números de dues caselles seguides difereixen en {number} o més.</translation>
    </message>
    <message>
        <source>A rule is broken in {cells}.</source>
        <translation>A {cells} s’incompleix una regla.</translation>
    </message>
    <message>
        <source>The rules that Pas a Pas has read do not give this puzzle just one solution. Its setter&apos;s text or drawings may state rules that have not been read.</source>
        <translation>Amb les regles que Pas a Pas ha llegit, aquest sudoku no té una solució única. Potser el text o els dibuixos de l’autor n’indiquen d’altres.</translation>
    </message>
    <message numerus="yes">
        <source>This puzzle has %n rule(s) that Pas a Pas cannot read: %1.</source>
        <translation>
            <numerusform>Aquest sudoku té una regla que Pas a Pas no sap llegir: %1.</numerusform>
            <numerusform>Aquest sudoku té %n regles que Pas a Pas no sap llegir: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Kropki dots</source>
        <translation>Punts Kropki</translation>
    </message>
    <message>
        <source>XV</source>
        <translation>XV</translation>
    </message>
    <message>
        <source>Odd and even</source>
        <translation>Parells i senars</translation>
    </message>
    <message>
        <source>between [the circle at %1] and its arrow</source>
        <translation>entre [el cercle %1] i la seva fletxa</translation>
    </message>
    <message>
        <source>between a circle of [the line at %1] and the rest of it</source>
        <translation>entre un cercle de [la línia intermèdia %1] i la resta de la línia</translation>
    </message>
    <message>
        <source>The digits along an arrow from a pill of {number} cells add up to the number in the pill, read as text is: left to right, row by row.</source>
        <translation>Els números d’una fletxa que surt d’un oval de {number} caselles sumen el nombre de l’oval, llegit com un text: d’esquerra a dreta i fila a fila.</translation>
    </message>
    <message>
        <source>A green cell in row N names the row in which its column has the digit N, counting rows from the top.</source>
        <translation>Una casella verda de la fila N indica a quina fila de la seva columna hi ha el número N. Les files es compten des de dalt.</translation>
    </message>
    <message>
        <source>A blue cell at place N of its box names the place that holds the digit N, in reading order.</source>
        <translation>Una casella blava al lloc N del seu bloc indica a quin lloc del bloc hi ha el número N. Els llocs es compten en ordre de lectura.</translation>
    </message>
    <message>
        <source>The arrow from {first} has just one cell, {second}: they are the same digit.</source>
        <translation>La fletxa que surt {of first} només té una casella, {second}: totes dues porten el mateix número.</translation>
    </message>
    <message>
        <source>{cells} are clones: they are the same digit.</source>
        <translation>{cells} són clons: porten el mateix número.</translation>
    </message>
    <message>
        <source>{cells} mirror each other on the palindrome: they are the same digit.</source>
        <translation>{cells} ocupen llocs simètrics del palíndrom: porten el mateix número.</translation>
    </message>
    <message>
        <source>A white dot joins {cells}: they differ by {number}.</source>
        <translation>Un punt blanc uneix {cells}: els seus números difereixen en {number}.</translation>
    </message>
    <message>
        <source>A black dot joins {cells}: one is double the other.</source>
        <translation>Un punt negre uneix {cells}: l’una val el doble que l’altra.</translation>
    </message>
    <message>
        <source>A black dot joins {cells}: one is {number} times the other.</source>
        <translation>Un punt negre uneix {cells}: l’una val {number} vegades el que val l’altra.</translation>
    </message>
    <message>
        <source>An X joins {cells}: they add up to 10.</source>
        <translation>Una X uneix {cells}: sumen 10.</translation>
    </message>
    <message>
        <source>A V joins {cells}: they add up to 5.</source>
        <translation>Una V uneix {cells}: sumen 5.</translation>
    </message>
    <message>
        <source>{cells} are side by side: they cannot be consecutive.</source>
        <translation>{cells} són veïnes: no poden tenir números consecutius.</translation>
    </message>
    <message>
        <source>No dot joins {cells}: they are not in the ratio of a black dot.</source>
        <translation>Entre {cells} no hi ha cap punt: no tenen la proporció d’un punt negre.</translation>
    </message>
    <message>
        <source>No dot joins {cells}: neither is double the other.</source>
        <translation>Entre {cells} no hi ha cap punt: l’una no pot valer el doble que l’altra.</translation>
    </message>
    <message>
        <source>No X or V joins {cells}: they add up to neither 5 nor 10.</source>
        <translation>Entre {cells} no hi ha cap X ni cap V: no sumen ni 5 ni 10.</translation>
    </message>
    <message>
        <source>The blue line has the same total in each box: its part in {left} makes as much as its part in {right}.</source>
        <translation>La línia blava suma el mateix a cada bloc: el tram que passa per {left} val tant com el que passa per {right}.</translation>
    </message>
    <message>
        <source>On the zipper, the pair {left} has the same total as the pair {right}.</source>
        <translation>A la cremallera, {left} sumen el mateix que {right}, perquè són parelles simètriques.</translation>
    </message>
    <message>
        <source>{left} add up to the middle of the zipper, {right}.</source>
        <translation>{left} sumen el que val el centre de la cremallera, {right}.</translation>
    </message>
    <message>
        <source>{first} is a maximum: it is greater than {second}.</source>
        <translation>{first} és un màxim: val més que {second}.</translation>
    </message>
    <message>
        <source>{first} is a minimum: it is less than {second}.</source>
        <translation>{first} és un mínim: val menys que {second}.</translation>
    </message>
    <message>
        <source>{first}, in row {home} from the top, says which row of its column holds {the home}. {second} is in row {place}.</source>
        <translation>{first} és a la fila {home}, comptant des de dalt, i diu en quina fila va {the home} de la seva columna. {second} és a la fila {place}.</translation>
    </message>
    <message>
        <source>{first}, in column {home}, says which column of its row holds {the home}.</source>
        <translation>{first} és a la columna {home} i diu en quina columna va {the home} de la seva fila.</translation>
    </message>
    <message>
        <source>{first} is cell {home} of its box, and says which cell there holds {the home}. {second} is cell {place}.</source>
        <translation>{first} és la casella {home} del seu bloc i diu en quina casella del bloc va {the home}. {second} és la casella {place}.</translation>
    </message>
    <message>
        <source>{cells} has a grey circle: it is odd.</source>
        <translation>{cells} té un cercle gris: hi va un número senar.</translation>
    </message>
    <message>
        <source>{cells} has a grey square: it is even.</source>
        <translation>{cells} té un quadrat gris: hi va un número parell.</translation>
    </message>
    <message>
        <source>The circle says that {cells} include {numbers}.</source>
        <translation>Segons el cercle, {cells} han d’incloure {numbers}.</translation>
    </message>
    <message>
        <source>{cells} are within two steps on the entropic line: they are not both low, both middle or both high.</source>
        <translation>A la línia entròpica, {cells} són a dos passos o menys: no poden ser totes dues baixes, totes dues mitjanes ni totes dues altes.</translation>
    </message>
    <message>
        <source>{cells} are within two steps on the modular line: they leave different remainders by 3.</source>
        <translation>A la línia modular, {cells} són a dos passos o menys: els seus números, dividits per 3, donen residus diferents.</translation>
    </message>
    <message>
        <source>{cells} are three apart on the entropic line: they are both low, both middle or both high.</source>
        <translation>A la línia entròpica, {cells} són a tres passos l’una de l’altra: són totes dues baixes, totes dues mitjanes o totes dues altes.</translation>
    </message>
    <message>
        <source>{cells} are three apart on the modular line: they leave the same remainder by 3.</source>
        <translation>A la línia modular, {cells} són a tres passos l’una de l’altra: els seus números, dividits per 3, donen el mateix residu.</translation>
    </message>
    <message>
        <source>{cells} are neighbours on the whisper: they differ by {number} or more.</source>
        <translation>{cells} són veïnes al xiuxiueig: difereixen en {number} o més.</translation>
    </message>
    <message>
        <source>{the digit} twice</source>
        <extracomment>Items of a list.</extracomment>
        <translation>{the digit} dues vegades</translation>
    </message>
    <message>
        <source>{the digit} {count} times</source>
        <translation>{the digit} {count} vegades</translation>
    </message>
    <message>
        <source>{sum} adds up to {total}.</source>
        <translation>{sum} suma {total}.</translation>
    </message>
    <message>
        <source>{sum} adds up to {found}, and should add up to {total}.</source>
        <translation>{sum} suma {found}, però hauria de sumar {total}.</translation>
    </message>
    <message>
        <source>Jigsaw regions</source>
        <translation>Regions irregulars</translation>
    </message>
    <message>
        <source>Irregular regions take the place of the boxes.</source>
        <translation>Unes regions irregulars fan de blocs.</translation>
    </message>
    <message>
        <source>No cell can lie between them.</source>
        <translation>Entremig no hi pot haver cap casella.</translation>
    </message>
    <message>
        <source>The number of cells between them can only be {or counts}.</source>
        <translation>El nombre de caselles que hi ha entremig només pot ser {or counts}.</translation>
    </message>
    <message>
        <source>The candidates shown put the 1 and {the highest} in {or cases}.</source>
        <translation>Amb els candidats que es veuen, l’1 i {the highest} van a {or cases}.</translation>
    </message>
    <message>
        <source>The 1 and {the highest} are in {cases}.</source>
        <translation>L’1 i {the highest} són a {cases}.</translation>
    </message>
    <message>
        <source>If they are in {or cases}, then {then}.</source>
        <translation>Si van a {or cases}, llavors {then}.</translation>
    </message>
    <message>
        <source>With the candidates shown, {target} can only be made as {or cases}.</source>
        <translation>Amb els candidats que es veuen, {target} només s’obté amb {or cases}.</translation>
    </message>
    <message>
        <source>If it is {or cases}, then {then}.</source>
        <translation>Si és {or cases}, llavors {then}.</translation>
    </message>
    <message>
        <source>A digit in a ring says how many rings hold it: the different digits in the rings add up to the number of rings, {target}.</source>
        <translation>El número d’una anella diu quantes anelles el contenen: els números diferents de les anelles sumen tant com anelles hi ha, {target}.</translation>
    </message>
    <message>
        <source>Counting circle</source>
        <translation>Cercle comptador</translation>
    </message>
    <message>
        <source>A digit in a teal ring says how many of the rings hold that digit.</source>
        <translation>El número d’una anella turquesa diu quantes anelles contenen aquest número.</translation>
    </message>
    <message>
        <source>The cages marked = have the same total: the one with {left} makes as much as the one with {right}.</source>
        <translation>Les gàbies marcades amb = tenen el mateix total: la que conté {left} suma tant com la que conté {right}.</translation>
    </message>
    <message>
        <source>Cage of equal sum</source>
        <translation>Gàbia de suma igual</translation>
    </message>
    <message>
        <source>All the cages marked = have the same total, and no digit repeats in one.</source>
        <translation>Totes les gàbies marcades amb = sumen el mateix, i dins de cadascuna no es repeteix cap número.</translation>
    </message>
    <message>
        <source>If {first} is {or cases}, then {then}.</source>
        <translation>Si {first} és {or cases}, llavors {then}.</translation>
    </message>
    <message>
        <source>{in house}, the signs make {first} greater than {right}.</source>
        <translation>{in house}, els signes fan que {first} sigui més gran que {right}.</translation>
    </message>
    <message>
        <source>{in house}, the signs make {first} less than {right}.</source>
        <translation>{in house}, els signes fan que {first} sigui menor que {right}.</translation>
    </message>
    <message>
        <source>The sign says that {first} is greater than {second}.</source>
        <translation>El signe diu que {first} és més gran que {second}.</translation>
    </message>
    <message>
        <source>Greater-than sign</source>
        <translation>Signe de desigualtat</translation>
    </message>
    <message>
        <source>A sign between two cells opens towards the greater digit.</source>
        <translation>Un signe entre dues caselles s’obre cap al número més gran.</translation>
    </message>
    <message>
        <source>{cells} are neighbours on the parity line: one is odd and the other even.</source>
        <translation>{cells} són veïnes a la línia de paritat: una és senar i l’altra, parella.</translation>
    </message>
    <message>
        <source>Parity line</source>
        <translation>Línia de paritat</translation>
    </message>
    <message>
        <source>Odd and even digits take turns along a hollow pink line.</source>
        <translation>Al llarg d’una línia rosa buida s’alternen els números senars i els parells.</translation>
    </message>
    <message>
        <source>The digits of the cage at {first} multiply to {number}.</source>
        <translation>El producte dels números de la gàbia {first} és {number}.</translation>
    </message>
    <message>
        <source>Product cage</source>
        <translation>Gàbia de producte</translation>
    </message>
    <message>
        <source>If those seen are {or cases}, then {then}.</source>
        <translation>Si es veuen {or cases}, llavors {then}.</translation>
    </message>
    <message>
        <source>With the candidates shown, those seen can only be {or cases}.</source>
        <translation>Amb aquests candidats, els edificis visibles només poden ser {or cases}.</translation>
    </message>
    <message>
        <source>Only one building {of house} is seen from the end at {first}.</source>
        <translation>Des de l’extrem {of first} només es veu un edifici {of house}.</translation>
    </message>
    <message>
        <source>Exactly {number} buildings {of house} are seen from the end at {first}.</source>
        <translation>Des de l’extrem {of first} es veuen exactament {number} edificis {of house}.</translation>
    </message>
    <message>
        <source>Skyscraper clue</source>
        <translation>Gratacels</translation>
    </message>
    <message>
        <source>Digits are the heights of buildings. A number in a square beside a row or a column says how many are seen from there: each hides the lower ones behind it.</source>
        <translation>Els números són alçades d’edificis. Un quadrat al costat d’una fila o d’una columna diu quants se’n veuen des d’allà: cadascun tapa els més baixos que té al darrere.</translation>
    </message>
    <message>
        <source>If the whole line makes {or cases}, then {then}.</source>
        <translation>Si tota la línia suma {or cases}, llavors {then}.</translation>
    </message>
    <message>
        <source>If it ends at {or cases}, then {then}.</source>
        <translation>Si el tram acaba a {or cases}, llavors {then}.</translation>
    </message>
    <message>
        <source>On the ten line, a run that adds up to 10 starts at {first}.</source>
        <translation>A la línia de desenes, un tram que suma 10 comença a {first}.</translation>
    </message>
    <message>
        <source>Counting along the ten line from {first}, some run brings the total to just {target}, unless the whole line makes less.</source>
        <translation>Si sumem la línia de desenes des {of first}, al final d’algun tram el total és exactament {target}, tret que tota la línia sumi menys.</translation>
    </message>
    <message>
        <source>The ten line from {first} to {last} adds up to a multiple of 10.</source>
        <translation>La línia de desenes que va {of first} a {last} suma un múltiple de 10.</translation>
    </message>
    <message>
        <source>Ten line</source>
        <translation>Línia de desenes</translation>
    </message>
    <message>
        <source>A thin line marked 10 splits into runs of cells that each add up to 10. Digits may repeat on it.</source>
        <translation>Una línia prima marcada amb un 10 es divideix en trams que sumen 10 cadascun. Els números s’hi poden repetir.</translation>
    </message>
    <message>
        <source>With different digits, that total allows {first} to be only {or counts}.</source>
        <translation>Amb números diferents, aquest total només permet que {first} sigui {or counts}.</translation>
    </message>
    <message>
        <source>{first} is {cases}.</source>
        <translation>{first} és {cases}.</translation>
    </message>
    <message>
        <source>{in house}, {first} says how many cells from that end add up to {number}.</source>
        <translation>{first} diu quantes caselles {of house}, des d’aquest extrem, sumen {number}.</translation>
    </message>
    <message>
        <source>X-sum</source>
        <translation>Suma X</translation>
    </message>
    <message>
        <source>A circled number beside a row or a column is the total of its first few digits from that end. The very first says how many, counting itself.</source>
        <translation>Un cercle al costat d’una fila o d’una columna indica la suma dels primers números des d’aquell extrem. El primer de tots diu quants són, ell inclòs.</translation>
    </message>
    <message>
        <source>With the candidates shown, those digits can only be {or cases}.</source>
        <translation>Amb els candidats que es mostren, aquests números només poden ser {or cases}.</translation>
    </message>
    <message>
        <source>A cage marked × is no sum: its digits multiply to its number. They may repeat where the other rules allow it.</source>
        <translation>Una gàbia marcada amb × no és una suma: el total és el producte dels seus números. Es poden repetir si les altres regles ho permeten.</translation>
    </message>
    <message>
        <source>The digits on the line lie strictly between those at its two ends.</source>
        <translation>Els números de la línia queden estrictament entre els dels seus dos extrems.</translation>
    </message>
    <message>
        <source>The two ends differ by {half} or more, and the line has neither their digits nor any between them.</source>
        <translation>Els números dels dos extrems difereixen en {half} o més, i la línia no pot tenir ni aquests dos números ni els d’entremig.</translation>
    </message>
    <message>
        <source>The digits on the line add up to the same as its two ends do.</source>
        <translation>Els números de la línia sumen el mateix que els dels seus dos extrems.</translation>
    </message>
    <message>
        <source>Sum with repeats</source>
        <translation>Suma amb repeticions</translation>
    </message>
    <message>
        <source>The digits of a cage marked + add up to its number. They may repeat where the other rules allow it.</source>
        <translation>Els números d’una gàbia marcada amb + sumen el total indicat. Es poden repetir si les altres regles ho permeten.</translation>
    </message>
    <message>
        <source>The digits of each such group add up to its total. They may repeat where the other rules allow it.</source>
        <translation>Els números de cadascun d’aquests conjunts de caselles sumen el seu total. Es poden repetir si les altres regles ho permeten.</translation>
    </message>
    <message>
        <source>[the sum at %1]</source>
        <translation>[la suma %1]</translation>
    </message>
    <message>
        <source>in [the sum at %1]</source>
        <translation>a [la suma %1]</translation>
    </message>
    <message>
        <source>of [the sum at %1]</source>
        <translation>de [la suma %1]</translation>
    </message>
    <message>
        <source>The digits in {cells} add up to {number}.</source>
        <translation>Els números {of cells} sumen {number}.</translation>
    </message>
    <message>
        <source>The two shapes hold the same digits in the same places.</source>
        <translation>Les dues formes tenen els mateixos números als mateixos llocs.</translation>
    </message>
    <message>
        <source>The line reads the same from either end.</source>
        <translation>La línia es llegeix igual des dels dos extrems.</translation>
    </message>
    <message>
        <source>A digit in a circle says how many of the circles hold that digit.</source>
        <translation>El número d’un cercle diu quants cercles contenen aquest número.</translation>
    </message>
    <message>
        <source>The digits on either side of the dot differ by {number}.</source>
        <translation>Els números de banda i banda del punt difereixen en {number}.</translation>
    </message>
    <message>
        <source>The edges of the boxes cut the line into parts that all have the same total.</source>
        <translation>Les vores dels blocs tallen la línia en trams que sumen tots el mateix.</translation>
    </message>
    <message>
        <source>All these cages have the same total, and no digit repeats in one.</source>
        <translation>Totes aquestes gàbies sumen el mateix, i dins de cadascuna no es repeteix cap número.</translation>
    </message>
    <message>
        <source>All pairs of digits equally far from the middle of the line have the same total. If a cell is in the middle, it holds that total.</source>
        <translation>Totes les parelles de números a la mateixa distància del centre de la línia sumen el mateix. Si hi ha una casella central, conté aquesta suma.</translation>
    </message>
    <message>
        <source>The marked cell is less than the unmarked cells beside it.</source>
        <translation>La casella marcada és menor que les veïnes que no ho estan.</translation>
    </message>
    <message>
        <source>The marked cell is greater than the unmarked cells beside it.</source>
        <translation>La casella marcada és major que les veïnes que no ho estan.</translation>
    </message>
    <message>
        <source>Such a cell in row N names the row in which its column has the digit N, counting rows from the top.</source>
        <translation>Una d’aquestes caselles de la fila N indica a quina fila de la seva columna hi ha el número N. Les files es compten des de dalt.</translation>
    </message>
    <message>
        <source>Such a cell in column N names the column in which its row has the digit N.</source>
        <translation>Una d’aquestes caselles de la columna N indica a quina columna de la seva fila hi ha el número N.</translation>
    </message>
    <message>
        <source>{first} says at which place from that end the clue&apos;s {number} stands, and it is itself at the first.</source>
        <translation>{first} diu a quina posició, des d’aquell extrem, hi ha el número indicat, {number}, i ella mateixa ocupa la primera.</translation>
    </message>
    <message>
        <source>{first} says at which place from that end the clue&apos;s {number} stands. {second} is at place {place}.</source>
        <translation>{first} diu a quina posició, des d’aquell extrem, hi ha el número indicat, {number}. {second} ocupa la posició {place}.</translation>
    </message>
    <message>
        <source>Numbered room</source>
        <translation>Habitació numerada</translation>
    </message>
    <message>
        <source>A digit in a diamond beside a row or a column stands there at the place, from that end, that the first digit names.</source>
        <translation>El número d’un rombe al costat d’una fila o d’una columna hi va a la posició, des d’aquell extrem, que indica el primer número.</translation>
    </message>
    <message>
        <source>A digit beside a row or a column stands there at the place, from that end, that the first digit names.</source>
        <translation>Un número al costat d’una fila o d’una columna hi va a la posició, des d’aquell extrem, que indica el primer número.</translation>
    </message>
    <message>
        <source>The marked cell holds an odd digit.</source>
        <translation>La casella marcada conté un número senar.</translation>
    </message>
    <message>
        <source>The marked cell holds an even digit.</source>
        <translation>La casella marcada conté un número parell.</translation>
    </message>
    <message>
        <source>Odd and even digits take turns along the line.</source>
        <translation>Al llarg de la línia s’alternen els números senars i els parells.</translation>
    </message>
    <message>
        <source>The digits of the cage multiply to its number.</source>
        <translation>El total de la gàbia és el producte dels seus números.</translation>
    </message>
    <message>
        <source>No digit repeats among the marked cells.</source>
        <translation>A les caselles marcades no es repeteix cap número.</translation>
    </message>
    <message>
        <source>No two digits anywhere on the line are the same or consecutive.</source>
        <translation>A la línia no hi ha dos números iguals ni consecutius, encara que les caselles no es toquin.</translation>
    </message>
    <message>
        <source>With the candidates shown, it can only be {or cases}.</source>
        <translation>Amb els candidats que es veuen, només pot ser {or cases}.</translation>
    </message>
    <message>
        <source>Here it is {cases}.</source>
        <translation>Aquí és {cases}.</translation>
    </message>
    <message>
        <source>If the difference is {or cases}, then {then}.</source>
        <translation>Si la diferència és {or cases}, {then}.</translation>
    </message>
    <message>
        <source>All neighbours on the line through {first} have the same difference.</source>
        <translation>Totes les caselles veïnes de la línia que passa per {first} tenen la mateixa diferència.</translation>
    </message>
    <message>
        <source>Same-difference line</source>
        <translation>Línia de diferència constant</translation>
    </message>
    <message>
        <source>All neighbours along a hollow teal line differ by the same amount. Each line has its own.</source>
        <translation>Al llarg d’una línia turquesa buida, els números veïns tenen sempre la mateixa diferència. Cada línia té la seva.</translation>
    </message>
    <message>
        <source>All neighbours along the line differ by the same amount. Each line has its own.</source>
        <translation>Al llarg de la línia, els números veïns tenen sempre la mateixa diferència. Cada línia té la seva.</translation>
    </message>
    <message>
        <source>Digits are the heights of buildings. A number beside a row or a column says how many are seen from there: each hides the lower ones behind it.</source>
        <translation>Els números són alçades d’edificis. Un número al costat d’una fila o d’una columna diu quants se’n veuen des d’allà: cadascun tapa els més baixos que té al darrere.</translation>
    </message>
    <message>
        <source>The line splits into runs of cells that each add up to 10.</source>
        <translation>La línia es divideix en trams de caselles que sumen 10 cadascun.</translation>
    </message>
    <message>
        <source>Digits grow or stay the same along a thermometer, from its bulb to its tip.</source>
        <translation>Al llarg d’un termòmetre, del bulb a la punta, els números creixen o es mantenen.</translation>
    </message>
    <message>
        <source>Any three successive cells on the line hold a low digit, a middle one and a high one.</source>
        <translation>Tres caselles seguides de la línia tenen sempre un número baix, un de mitjà i un d’alt.</translation>
    </message>
    <message>
        <source>Any three successive cells on the line leave three different remainders when divided by 3.</source>
        <translation>Els números de tres caselles seguides de la línia, dividits per 3, donen sempre tres residus diferents.</translation>
    </message>
    <message>
        <source>Neighbours along the line differ by {number} or more.</source>
        <translation>Al llarg de la línia, els números veïns difereixen en {number} o més.</translation>
    </message>
    <message>
        <source>A number beside a row or a column is the total of its first few digits from that end. The very first says how many, counting itself.</source>
        <translation>Un número al costat d’una fila o d’una columna indica la suma dels primers números des d’aquell extrem. El primer de tots diu quants són, ell inclòs.</translation>
    </message>
    <message>
        <source>A dot joins {cells}: they differ by {number}.</source>
        <translation>Un punt uneix {cells}: difereixen en {number}.</translation>
    </message>
    <message>
        <source>A dot joins {cells}: one is double the other.</source>
        <translation>Un punt uneix {cells}: una és el doble de l’altra.</translation>
    </message>
    <message>
        <source>A dot joins {cells}: one is {number} times the other.</source>
        <translation>Un punt uneix {cells}: una és {number} vegades l’altra.</translation>
    </message>
    <message>
        <source>The digits on either side of the dot are in the ratio 1:{number}.</source>
        <translation>Els números de banda i banda del punt estan en la proporció 1:{number}.</translation>
    </message>
    <message>
        <source>The line has the same total in each box: its part in {left} makes as much as its part in {right}.</source>
        <translation>La línia suma el mateix a cada bloc: el tram que passa per {left} val tant com el que passa per {right}.</translation>
    </message>
    <message>
        <source>The cages have the same total: the one with {left} makes as much as the one with {right}.</source>
        <translation>Les gàbies tenen el mateix total: la que conté {left} suma tant com la que conté {right}.</translation>
    </message>
    <message>
        <source>{cells} is marked as odd.</source>
        <translation>{cells} té la marca dels senars.</translation>
    </message>
    <message>
        <source>{cells} is marked as even.</source>
        <translation>{cells} té la marca dels parells.</translation>
    </message>
    <message>
        <source>The arrow from {first} goes on to {second}, which cannot be more than its circle.</source>
        <translation>La fletxa que surt {of first} continua per {second}, que no pot ser més gran que el cercle.</translation>
    </message>
    <message>
        <source>The arrow from {first} has {second}, and each of its other cells in view adds at least 1.</source>
        <translation>La fletxa que surt {of first} passa per {second}, i cadascuna de les altres caselles que se’n veuen hi suma almenys 1.</translation>
    </message>
    <message>
        <source>A digit in a circle says how many circles hold it: the different digits in the circles add up to the number of circles, {target}.</source>
        <translation>Un número dins d’un cercle diu quants cercles el tenen: els diferents números dels cercles sumen el nombre de cercles, {target}.</translation>
    </message>
    <message>
        <source>Each one holds consecutive digits, in any order and with no repeat.</source>
        <translation>Cadascuna té números consecutius, en qualsevol ordre i sense repetir-ne cap.</translation>
    </message>
    <message>
        <source>Pas a Pas cannot read the rules of this board: it is not one square grid with the same digits, from 1 up, in every row and column.</source>
        <translation>Pas a Pas no pot llegir les regles d’aquest tauler: no és una sola graella quadrada amb els mateixos números, a partir de l’1, a cada fila i a cada columna.</translation>
    </message>
</context>
<context>
    <name>LessonList</name>
    <message>
        <source>✓ Finished</source>
        <translation>✓ Acabada</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>The rules and the names</source>
        <translation>Les regles i els noms</translation>
    </message>
    <message>
        <source>Cross-hatching</source>
        <translation>Rastreig</translation>
    </message>
    <message>
        <source>A digit that is already in a [row|row] or a [column|column] cannot go anywhere else in it. Cross those lines out, and a [box|box] that lacks the digit may be left with just one free cell.</source>
        <translation>Un número que ja és en una [row|fila] o en una [column|columna] no hi pot tornar a sortir. Ratlla aquestes línies: potser en un [box|bloc] on falta el número només quedarà una casella lliure.</translation>
    </message>
    <message>
        <source>Start with a digit that is on the board many times, and go through the boxes that still lack it. When it gives no more, take the next digit. If a house has only one empty cell, fill that first.</source>
        <translation>Comença per un número que surti moltes vegades a la graella i repassa els blocs on encara falta. Quan no en treguis res més, passa al següent. Si a un grup només li queda una casella buida, omple-la primer.</translation>
    </message>
    <message>
        <source>The basic filler</source>
        <translation>L’emplenament bàsic</translation>
    </message>
    <message>
        <source>Look for an empty cell whose row, column and box are all well filled. Count from 1 to 9, and skip each digit that the cell can see. If just one is left, write it.</source>
        <translation>Busca una casella buida que tingui la fila, la columna i el bloc força plens. Compta de l’1 al 9 i salta’t els números que la casella veu. Si només en queda un, escriu-lo.</translation>
    </message>
    <message>
        <source>The deep filler</source>
        <translation>L’emplenament profund</translation>
    </message>
    <message>
        <source>Take a row or a column with few empty cells, and list the digits that it lacks. Try each of them in every empty cell. One that is blocked everywhere but once has found its place.</source>
        <translation>Tria una fila o una columna amb poques caselles buides i mira quins números hi falten. Prova’ls un per un a cada casella buida. El que estigui bloquejat a totes menys una ja ha trobat el seu lloc.</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Anotacions</translation>
    </message>
    <message>
        <source>When no digit leaps out, write down what could still go in each cell. Those digits are its candidates, and the small figures are your notes. Every harder technique is a way to cross some of them out.</source>
        <translation>Quan cap número no salta a la vista, apunta què pot anar encara a cada casella. Aquests números en són els candidats, i les xifres petites són les teves anotacions. Totes les tècniques més difícils són maneres de ratllar-ne alguns.</translation>
    </message>
    <message>
        <source>The candidates of a cell are the digits that it cannot see in its [row|row], its [column|column] or its [box|box]. In a game, the Note tool jots them, and Fill in notes writes them all for you.</source>
        <translation>Els candidats d’una casella són els números que no veu ni a la seva [row|fila], ni a la seva [column|columna], ni al seu [box|bloc]. En una partida, els pots apuntar amb l’eina «Anota»; l’opció «Omple les anotacions» te’ls escriu tots.</translation>
    </message>
    <message>
        <source>Backtracking</source>
        <translation>Tornada enrere</translation>
    </message>
    <message>
        <source>Locked digits</source>
        <translation>Números bloquejats</translation>
    </message>
    <message>
        <source>You need not know where a digit goes to learn from it. If all its places in one house also lie in a second house, the second gets that digit there, and nowhere else.</source>
        <translation>No cal saber on va un número per treure’n profit. Si tots els seus llocs en un grup són també dins d’un segon grup, el segon tindrà el número allà i enlloc més.</translation>
    </message>
    <message>
        <source>Take one digit at a time, and look at where a box crosses a row or a column. Two or three places in a line, with none in the rest of the box or none in the rest of the line, are what you want.</source>
        <translation>Mira els números d’un en un, allà on un bloc es creua amb una fila o una columna. Busca dos o tres llocs alineats, sense cap altre a la resta del bloc o sense cap altre a la resta de la línia.</translation>
    </message>
    <message>
        <source>Naked sets</source>
        <translation>Parelles i trios nus</translation>
    </message>
    <message>
        <source>If some cells of a house have only as many candidates between them as there are cells, they will use those digits up. No other cell of the house can have any of them.</source>
        <translation>Si unes quantes caselles d’un grup només tenen, entre totes, tants candidats com caselles són, es quedaran aquests números. Cap altra casella del grup no en pot tenir cap.</translation>
    </message>
    <message>
        <source>Hidden sets</source>
        <translation>Parelles i trios ocults</translation>
    </message>
    <message>
        <source>If some digits of a house fit only as many cells as there are digits, they will fill those cells. No other digit can go in any of them.</source>
        <translation>Si uns quants números d’un grup només caben en tantes caselles com números són, ompliran aquestes caselles. No hi pot anar cap altre número.</translation>
    </message>
    <message>
        <source>In one house, count the places left for each digit. Digits with two or three places, all in the same cells, make the set, however many other notes hide them.</source>
        <translation>En un grup, compta els llocs que queden per a cada número. Els que tenen dos o tres llocs, tots a les mateixes caselles, formen el conjunt, per moltes anotacions que els amaguin.</translation>
    </message>
    <message>
        <source>Killer sums</source>
        <translation>Les sumes del killer</translation>
    </message>
    <message>
        <source>In a killer sudoku, the digits of each dotted cage are all different and add up to its number. That number often says which digits they are, long before you know their order.</source>
        <translation>En un sudoku killer, els números de cada gàbia puntejada són tots diferents i sumen el total indicat. Sovint aquest total diu quins números són, molt abans que en sàpigues l’ordre.</translation>
    </message>
    <message>
        <source>Begin with small cages and with very low or very high sums: two cells that make 3 can only be 1 and 2. Then look for a house that its cages cover but for a cell or two.</source>
        <translation>Comença per les gàbies petites i per les sumes molt baixes o molt altes: dues caselles que sumen 3 només poden ser 1 i 2. Després busca un grup que les gàbies cobreixin del tot excepte una o dues caselles.</translation>
    </message>
    <message>
        <source>Fish</source>
        <translation>Peixos</translation>
    </message>
    <message>
        <source>Look at one digit only. Find the rows, or the columns, in which it has just two or three places, and see whether those places line up.</source>
        <translation>Mira un sol número. Troba les files (o les columnes) on només té dos o tres llocs i comprova si aquests llocs queden alineats.</translation>
    </message>
    <message>
        <source>Two strong links</source>
        <translation>Dos enllaços forts</translation>
    </message>
    <message>
        <source>If a digit has two places in a house, one of them is true: that is a strong link. Take two such links with an end of one seeing an end of the other. Those ends cannot both be true, so one of the far ends is, and a cell that sees both far ends cannot hold the digit.</source>
        <translation>Si un número té dos llocs en un grup, un dels dos és cert: això és un enllaç fort. Agafa dos enllaços així, en què un extrem de l’un vegi un extrem de l’altre. Aquests extrems no poden ser certs alhora; per tant, ho és algun dels altres dos, i una casella que els vegi tots dos no pot tenir el número.</translation>
    </message>
    <message>
        <source>Look at one digit only, and find the houses in which it has just two places. Try them in pairs, looking for two ends that share a house.</source>
        <translation>Mira un sol número i troba els grups on només té dos llocs. Compara’ls de dos en dos i busca dos extrems que comparteixin grup.</translation>
    </message>
    <message>
        <source>Wings</source>
        <translation>Ales</translation>
    </message>
    <message>
        <source>A cell with two candidates must be one or the other. A wing joins a few such cells so that, whichever way they go, one of two of them holds a certain digit. A cell that sees both cannot hold it.</source>
        <translation>Una casella amb dos candidats ha de ser l’un o l’altre. Una ala uneix unes quantes caselles així de manera que, passi el que passi, un número concret ha d’anar en almenys una de dues caselles. Una casella que les vegi totes dues no el pot tenir.</translation>
    </message>
    <message>
        <source>Look only at the cells with two candidates; in a game, T shows them. Find two that share a digit but no house, and then look for what ties them together.</source>
        <translation>Mira només les caselles amb dos candidats; en una partida, la tecla T les mostra. Troba’n dues que comparteixin un número però cap grup, i busca què les lliga.</translation>
    </message>
    <message>
        <source>Finned fish</source>
        <translation>Peixos amb aleta</translation>
    </message>
    <message>
        <source>A fish can be spoilt by a place or two too many, called its fins. Either a fin is true, or none is and the fish is whole. A candidate that would go in both cases can go now.</source>
        <translation>A un peix (un X-Wing, per exemple) li poden sobrar un o dos llocs, anomenats aletes. O bé una aleta és certa, o bé no ho és cap i el peix és complet. Un candidat que cauria en tots dos casos ja es pot descartar.</translation>
    </message>
    <message>
        <source>When a fish almost works, see whether the spare places all lie in one box. What it can rule out is in that same box.</source>
        <translation>Quan un peix gairebé funciona, mira si els llocs que sobren són tots en un mateix bloc. El que pot descartar és en aquest bloc.</translation>
    </message>
    <message>
        <source>One solution only</source>
        <translation>Una sola solució</translation>
    </message>
    <message>
        <source>Take four cells in two rows, two columns and two boxes. If they ended up with just two digits, and none was a given, the digits could be swapped to make a second solution. A proper puzzle has only one, so whatever would lead there is false.</source>
        <translation>Agafa quatre caselles en dues files, dues columnes i dos blocs. Si acabessin amb només dos números i cap no fos inicial, es podrien intercanviar i hi hauria una segona solució. Un sudoku ben fet només en té una, de manera que tot el que porti a això és fals.</translation>
    </message>
    <message>
        <source>Look for the same two candidates in the corners of a rectangle that spans two boxes. Then ask what must happen so that some corner holds another digit.</source>
        <translation>Busca els mateixos dos candidats a les cantonades d’un rectangle que ocupi dos blocs. Després pregunta’t què ha de passar perquè alguna cantonada tingui un altre número.</translation>
    </message>
    <message>
        <source>Colouring</source>
        <translation>Acoloriment</translation>
    </message>
    <message>
        <source>Where a digit has two places in a house, one is true and the other false. Paint them in two colours, and carry on through every such pair. One whole colour is true, so a cell that sees both colours cannot hold the digit, and a colour that meets itself in a house is false.</source>
        <translation>Quan un número té dos llocs en un grup, un és cert i l’altre fals. Pinta’ls de dos colors i continua amb totes les parelles així. Un dels colors és cert a tot arreu, de manera que una casella que vegi els dos colors no pot tenir el número, i un color que es repeteixi en un grup és fals.</translation>
    </message>
    <message>
        <source>Choose a digit that has just two places in many houses, and paint from any of them. In a game, C gives you the colours.</source>
        <translation>Tria un número que només tingui dos llocs en molts grups i comença a pintar per qualsevol. En una partida, la tecla C et dona els colors.</translation>
    </message>
    <message>
        <source>Chains</source>
        <translation>Cadenes</translation>
    </message>
    <message>
        <source>Suppose that a candidate is false. That may force another to be true, which makes a third false, and so on. If the chain ends in a true one, then either its first or its last candidate is true, and whatever clashes with both can go.</source>
        <translation>Suposa que un candidat és fals. Potser llavors un altre ha de ser cert; un tercer, fals, i així successivament. Si la cadena acaba en un de cert, o el primer candidat o l’últim és cert, i es pot descartar tot el que xoqui amb tots dos.</translation>
    </message>
    <message>
        <source>Chains are built from cells with two candidates and from digits with two places in a house. Start at one of those, say false, true, false, true as you go, and at each true ask what both ends see.</source>
        <translation>Les cadenes es fan amb caselles de dos candidats i amb números que tenen dos llocs en un grup. Comença per un d’aquests, ves dient «fals, cert, fals, cert» i, a cada «cert», mira què veuen els dos extrems.</translation>
    </message>
    <message>
        <source>Almost locked sets</source>
        <translation>Conjunts gairebé tancats</translation>
    </message>
    <message>
        <source>Cells of one house with just one candidate more than there are cells are an almost locked set, or ALS. Take any one digit away, and they must hold all the others. So the whole set acts like one cell with two candidates.</source>
        <translation>Si unes caselles d’un grup tenen, entre totes, només un candidat més que caselles, formen un conjunt gairebé tancat, o ALS. Si en treus un número qualsevol, han de tenir tots els altres. Així, tot el conjunt fa com una sola casella amb dos candidats.</translation>
    </message>
    <message>
        <source>Start with small ones, such as two cells with three digits. Look for two sets that have a digit which cannot be in both, because all its places in one see all its places in the other.</source>
        <translation>Comença pels petits, com ara dues caselles amb tres números. Busca dos conjunts amb un número que no pugui ser a tots dos, perquè tots els seus llocs en l’un veuen tots els seus llocs en l’altre.</translation>
    </message>
    <message>
        <source>Forcing chains and nets</source>
        <translation>Cadenes i xarxes forçades</translation>
    </message>
    <message>
        <source>When no pattern helps, suppose a candidate and follow it with the fillers, in your head or on the board. If it leads to a dead end, it is false.</source>
        <translation>Quan cap patró no ajuda, suposa un candidat i segueix-lo amb els emplenaments, mentalment o a la graella. Si porta a un carreró sense sortida, és fals.</translation>
    </message>
    <message>
        <source>Choose a candidate that would decide several cells at once. In a game, B sets a bookmark, so that you can try it out and come back.</source>
        <translation>Tria un candidat que decideixi diverses caselles de cop. En una partida, la tecla B posa un marcador: així pots fer la prova i tornar enrere.</translation>
    </message>
    <message>
        <source>Why 17 givens</source>
        <translation>Per què 17 números inicials</translation>
    </message>
    <message>
        <source>The plainest case of all is a house with one empty cell, which takes the digit that is missing.</source>
        <translation>El cas més senzill de tots és un grup amb una sola casella buida, on va el número que hi falta.</translation>
    </message>
    <message>
        <source>In pointing, the first house is a box, and the digit goes from the rest of a line.</source>
        <translation>En la tècnica «del bloc a la línia», el primer grup és un bloc, i el número es descarta de la resta d’una línia.</translation>
    </message>
    <message>
        <source>In claiming, the first house is a line, and the digit goes from the rest of a box.</source>
        <translation>En la tècnica «de la línia al bloc», el primer grup és una línia, i el número es descarta de la resta d’un bloc.</translation>
    </message>
    <message>
        <source>A pair is two cells and two digits.</source>
        <translation>Una parella són dues caselles i dos números.</translation>
    </message>
    <message>
        <source>A triple is three cells and three digits.</source>
        <translation>Un trio són tres caselles i tres números.</translation>
    </message>
    <message>
        <source>A quad is four cells and four digits.</source>
        <translation>Un quartet són quatre caselles i quatre números.</translation>
    </message>
    <message>
        <source>A digit that is in none of the combinations that make the sum can be ruled out of the cage.</source>
        <translation>Un número que no és a cap de les combinacions que donen la suma es pot descartar de la gàbia.</translation>
    </message>
    <message>
        <source>A digit that is in every combination must be in the cage, and so not in a cell that sees all its places there.</source>
        <translation>Un número que és a totes les combinacions ha de ser a la gàbia; per tant, no pot anar en una casella que vegi tots els llocs que hi té.</translation>
    </message>
    <message>
        <source>The digits of a house always add up to the same total. Take away its cages, and you have the sum of the cells left over.</source>
        <translation>Els números d’un grup sempre sumen el mateix. Si en restes les gàbies, tens la suma de les caselles que sobren.</translation>
    </message>
    <message>
        <source>An X-Wing has two rows and two columns.</source>
        <translation>Un X-Wing té dues files i dues columnes.</translation>
    </message>
    <message>
        <source>A Swordfish has three rows and three columns.</source>
        <translation>Un Swordfish té tres files i tres columnes.</translation>
    </message>
    <message>
        <source>A Jellyfish has four rows and four columns.</source>
        <translation>Un Jellyfish té quatre files i quatre columnes.</translation>
    </message>
    <message>
        <source>In a skyscraper, the links are two rows or two columns.</source>
        <translation>En un gratacel, els enllaços són dues files o dues columnes.</translation>
    </message>
    <message>
        <source>In a kite, they are a row and a column that meet in a box.</source>
        <translation>En un estel, són una fila i una columna que es troben en un bloc.</translation>
    </message>
    <message>
        <source>In a turbot fish, they may be any two houses.</source>
        <translation>En un Turbot Fish, poden ser dos grups qualssevol.</translation>
    </message>
    <message>
        <source>In an empty rectangle, one link is a box whose places all lie in one row and one column.</source>
        <translation>En un rectangle buit, un dels enllaços és un bloc amb tots els llocs en una fila i una columna.</translation>
    </message>
    <message>
        <source>In an XY-Wing, a third cell with two candidates sees them both, and shares a different digit with each.</source>
        <translation>En un XY-Wing, una tercera casella amb dos candidats les veu totes dues i comparteix un número diferent amb cadascuna.</translation>
    </message>
    <message>
        <source>In an XYZ-Wing, the cell between them can hold that digit too, so the cell that loses it must see all three.</source>
        <translation>En un XYZ-Wing, la casella del mig també pot tenir aquell número, de manera que la que el perd les ha de veure totes tres.</translation>
    </message>
    <message>
        <source>In a W-Wing, the two cells have the same candidates, and a house ties them through one of those digits.</source>
        <translation>En un W-Wing, les dues caselles tenen els mateixos candidats i un grup les lliga per un d’aquests números.</translation>
    </message>
    <message>
        <source>In a remote pair, a run of cells with the same two candidates takes them by turns, so it works for both digits.</source>
        <translation>En una parella remota, una sèrie de caselles amb els mateixos dos candidats els va alternant, de manera que serveix per a tots dos números.</translation>
    </message>
    <message>
        <source>In a unique rectangle, one of the spare candidates in the corners must be true.</source>
        <translation>En un rectangle únic, un dels candidats sobrants de les cantonades ha de ser cert.</translation>
    </message>
    <message>
        <source>In a hidden rectangle, one of the two digits has no other place in the row and the column of a corner.</source>
        <translation>En un rectangle ocult, un dels dos números no té cap altre lloc a la fila ni a la columna d’una cantonada.</translation>
    </message>
    <message>
        <source>In an avoidable rectangle, you have already filled some of the corners.</source>
        <translation>En un rectangle evitable, ja has omplert algunes de les cantonades.</translation>
    </message>
    <message>
        <source>BUG+1 is the same idea on the whole board: if every cell but one has two candidates, that cell must break the tie.</source>
        <translation>BUG+1 és la mateixa idea a tota la graella: si totes les caselles menys una tenen dos candidats, la que queda ha de desfer l’empat.</translation>
    </message>
    <message>
        <source>An X-chain keeps to one digit.</source>
        <translation>Una cadena X segueix un sol número.</translation>
    </message>
    <message>
        <source>An XY-chain goes only through cells with two candidates.</source>
        <translation>Una cadena XY només passa per caselles amb dos candidats.</translation>
    </message>
    <message>
        <source>ALS-XZ joins two sets.</source>
        <translation>ALS-XZ uneix dos conjunts.</translation>
    </message>
    <message>
        <source>An ALS-XY-Wing joins three sets.</source>
        <translation>Un ALS-XY-Wing uneix tres conjunts.</translation>
    </message>
    <message>
        <source>An ALS chain joins four sets or more.</source>
        <translation>Una cadena ALS uneix quatre conjunts o més.</translation>
    </message>
    <message>
        <source>In a Death Blossom, each candidate of one cell locks a set of its own.</source>
        <translation>En un Death Blossom, cada candidat d’una casella tanca un conjunt propi.</translation>
    </message>
    <message>
        <source>In a Sue de Coq, the sets lie in a box and in a line that crosses it, and need every digit that they have.</source>
        <translation>En un Sue de Coq, els conjunts són en un bloc i en una línia que el travessa, i necessiten tots els números que tenen.</translation>
    </message>
    <message>
        <source>In a chain, each digit follows from just one other.</source>
        <translation>En una cadena, cada número es dedueix d’un de sol.</translation>
    </message>
    <message>
        <source>In a net, a digit may follow from several others.</source>
        <translation>En una xarxa, un número es pot deduir de diversos alhora.</translation>
    </message>
    <message>
        <source>Two cages in one house cannot share a digit. A combination that would spoil all those of the other cage can go.</source>
        <translation>Dues gàbies d’un mateix grup no poden compartir cap número. Si una combinació impedeix totes les de l’altra gàbia, es pot descartar.</translation>
    </message>
    <message>
        <source>Every [row|row], every [column|column] and every [box|box] must hold each digit once. The usual board has nine of each, and uses 1 to 9. The bold digits are the givens: they are there from the start.</source>
        <translation>Cada [row|fila], cada [column|columna] i cada [box|bloc] han de tenir cada número una sola vegada. La graella habitual té nou files, nou columnes i nou blocs i fa servir els números de l’1 al 9. Els números en negreta són els inicials: hi són des del principi.</translation>
    </message>
    <message>
        <source>A row, a column or a box is called a house. Two cells of one house are said to see each other, and can never hold the same digit.</source>
        <translation>D’una fila, una columna o un bloc en diem grup. Diem que dues caselles d’un mateix grup es veuen: mai no poden tenir el mateix número.</translation>
    </message>
    <message>
        <source>A dead end is a cell with no digit left, or a digit with no place left in a house. Guess in a cell with two candidates, like the framed ones: then a wrong guess tells you the right one.</source>
        <translation>Un carreró sense sortida és una casella sense cap número possible o un número sense lloc en un grup. Fes la suposició en una casella de dos candidats, com les emmarcades: així, si falles, ja saps quin és el bo.</translation>
    </message>
    <message>
        <source>Take some [row|rows] in which a digit fits only as many [column|columns]. Each row needs the digit, so between them they give it to all those columns, and it cannot be elsewhere in them. It works the other way round too.</source>
        <translation>Agafa unes quantes [row|files] on un número només pugui anar en el mateix nombre de [column|columnes]. Com que cada fila el necessita, entre totes el posaran en aquestes columnes, i ja no hi podrà anar enlloc més. També funciona a l’inrevés.</translation>
    </message>
    <message>
        <source>A 9×9 solution has hundreds of unavoidable sets, and the givens must hit every one. Sets that share no cell, like these, need a given each. That is why a puzzle cannot have very few.</source>
        <translation>Una solució de 9×9 té centenars de conjunts inevitables, i els números inicials els han de tocar tots. Els que no comparteixen cap casella, com aquests, en necessiten un cadascun. Per això un sudoku no en pot tenir massa pocs.</translation>
    </message>
    <message>
        <source>Thousands of puzzles with 17 givens are known. In 2012, McGuire, Tugemann and Civario had computers try every way of hitting the sets with 16, in each of the 5,472,730,538 really different solutions. None worked. On the Create page you can run that search on any solution.</source>
        <translation>Es coneixen milers de sudokus amb 17 números inicials. El 2012, McGuire, Tugemann i Civario van provar amb ordinadors totes les maneres de tocar els conjunts amb 16, en cadascuna de les 5.472.730.538 solucions realment diferents. Cap no va funcionar. A la pàgina «Crea» pots fer aquesta cerca amb qualsevol solució.</translation>
    </message>
    <message>
        <source>First steps</source>
        <translation>Primers passos</translation>
    </message>
    <message>
        <source>Working with notes</source>
        <translation>Amb anotacions</translation>
    </message>
    <message>
        <source>Patterns across the board</source>
        <translation>Patrons a tota la graella</translation>
    </message>
    <message>
        <source>Long arguments</source>
        <translation>Raonaments llargs</translation>
    </message>
    <message>
        <source>How puzzles are made</source>
        <translation>Com es fan els sudokus</translation>
    </message>
    <message>
        <source>Take some [column|columns] in which a digit fits only as many [row|rows]. Each column needs the digit, so between them they give it to all those rows, and it cannot be elsewhere in them. It works the other way round too.</source>
        <translation>Agafa unes quantes [column|columnes] on un número només pugui anar en el mateix nombre de [row|files]. Com que cada columna el necessita, entre totes el posaran en aquestes files, i ja no hi podrà anar enlloc més. També funciona a l’inrevés.</translation>
    </message>
    <message>
        <source>Look in one house for cells with short notes made of the same few digits. They need not be alike: 1-2, 2-3 and 1-3 are three cells with three digits.</source>
        <translation>Busca en un grup caselles amb poques anotacions que comparteixin números. No cal que siguin iguals: 1-2, 2-3 i 1-3 són tres caselles amb tres números.</translation>
    </message>
    <message>
        <source>Thermometers</source>
        <translation>Termòmetres</translation>
    </message>
    <message>
        <source>A thermometer leaves room for its other cells. Each cell is at least one more than the cell before it, and at most one less than the cell after it.</source>
        <translation>En un termòmetre, cada casella ha de deixar lloc a les altres. Val com a mínim un més que l’anterior i com a màxim un menys que la següent.</translation>
    </message>
    <message>
        <source>Start with the longest. Count up from its bulb and down from its tip, and count again whenever one of its cells loses a candidate.</source>
        <translation>Comença pel més llarg. Compta endavant des del bulb i enrere des de la punta, i torna-hi cada cop que una casella perdi un candidat.</translation>
    </message>
    <message>
        <source>Arrows and equal sums</source>
        <translation>Fletxes i sumes iguals</translation>
    </message>
    <message>
        <source>The circle is at least the least that the arrow can make. And the arrow makes no more than the circle, so its digits are small.</source>
        <translation>El cercle no pot valer menys que la suma més petita de la fletxa. I la fletxa no pot sumar més que el cercle, de manera que té números baixos.</translation>
    </message>
    <message>
        <source>Start with long arrows whose cells see each other: three different digits make at least 6.</source>
        <translation>Comença per les fletxes llargues amb caselles que es veuen: tres números diferents sumen com a mínim 6.</translation>
    </message>
    <message>
        <source>Dots, X and V</source>
        <translation>Punts, X i V</translation>
    </message>
    <message>
        <source>A sign between two cells allows only a few pairs of digits. A digit with no partner left across the sign can go.</source>
        <translation>Un signe entre dues caselles només admet unes quantes parelles de números. Es pot descartar el número que es queda sense parella a l’altra banda.</translation>
    </message>
    <message>
        <source>Black dots and Vs allow fewest pairs, so start there. Look again whenever one of the two cells loses a candidate.</source>
        <translation>Comença pels punts negres i les V, que admeten menys parelles. Torna-hi cada cop que una de les dues caselles perdi un candidat.</translation>
    </message>
    <message>
        <source>Whispers</source>
        <translation>Xiuxiueigs</translation>
    </message>
    <message>
        <source>Along a whisper, low and high digits take turns. A digit near the middle has few partners or none: on a 9×9 board, the 5 has none.</source>
        <translation>En un xiuxiueig s’alternen números baixos i alts. Els números mitjans tenen poques parelles o cap: en un tauler de 9×9, el 5 no en té cap.</translation>
    </message>
    <message>
        <source>Find one cell of the line that must be low or high, and you know it of all the others.</source>
        <translation>Si trobes una casella de la línia que hagi de ser baixa o alta, ja sabràs si cadascuna de les altres és baixa o alta.</translation>
    </message>
    <message>
        <source>Renbans</source>
        <translation>Renbans</translation>
    </message>
    <message>
        <source>A renban holds a run of digits. List the runs that still fit: a digit in none of them goes, and a digit in all of them is on the line.</source>
        <translation>Un renban conté una sèrie de números consecutius. Mira quines sèries hi caben encara: un número que no surt a cap es descarta, i un que surt a totes és a la línia.</translation>
    </message>
    <message>
        <source>Start with the longest. On a 9×9 board, any run of five digits has the 5.</source>
        <translation>Comença pel més llarg. En un tauler de 9×9, qualsevol sèrie de cinc números té el 5.</translation>
    </message>
    <message>
        <source>Clues in a cell</source>
        <translation>Marques a la casella</translation>
    </message>
    <message>
        <source>Some clues speak of one cell, or of the few around it. Strike what they forbid, and the usual techniques do the rest.</source>
        <translation>Hi ha marques que només afecten una casella o les del voltant. Ratlla el que prohibeixen i les tècniques de sempre faran la resta.</translation>
    </message>
    <message>
        <source>Take these first, since they need nothing else to be known.</source>
        <translation>Comença per aquestes, perquè no cal saber res més.</translation>
    </message>
    <message>
        <source>Palindromes and clones</source>
        <translation>Palíndroms i clons</translation>
    </message>
    <message>
        <source>Two cells that must be the same have the same candidates. Whatever one of them sees, the other cannot be either.</source>
        <translation>Dues caselles que han de ser iguals tenen els mateixos candidats. Si una de les dues veu un número, l’altra tampoc no el pot tenir.</translation>
    </message>
    <message>
        <source>Look from both cells at once: together they see far more than one does.</source>
        <translation>Mira des de totes dues caselles alhora: juntes veuen molt més que una de sola.</translation>
    </message>
    <message>
        <source>Clues outside the grid</source>
        <translation>Sumes fora de la graella</translation>
    </message>
    <message>
        <source>A sandwich clue tells how far apart the lowest and the highest digit can be. A large total needs many cells between them, and a small one few.</source>
        <translation>El total d’un sandvitx diu quina distància hi pot haver entre el número més baix i el més alt. Un total gran demana moltes caselles entremig, i un de petit, poques.</translation>
    </message>
    <message>
        <source>Start with the largest totals and the smallest, and note only where those two digits can go.</source>
        <translation>Comença pels totals més grans i pels més petits, i anota només on poden anar aquests dos números.</translation>
    </message>
    <message>
        <source>Chess moves</source>
        <translation>Moviments d’escacs</translation>
    </message>
    <message>
        <source>A chess move is one more way for two cells to see each other. Every technique works as before, with more cells seen.</source>
        <translation>Dues caselles també es poden veure per un moviment d’escacs. Totes les tècniques funcionen igual, però cada casella en veu més.</translation>
    </message>
    <message>
        <source>Whenever you place a digit, look a move away from it, above all into the neighbouring boxes.</source>
        <translation>Cada cop que posis un número, mira on arriba amb un moviment, sobretot als blocs veïns.</translation>
    </message>
    <message>
        <source>Extra houses</source>
        <translation>Grups extra</translation>
    </message>
    <message>
        <source>An extra house is like a row or a box: it holds each digit once. Every technique works in it too.</source>
        <translation>Un grup extra és com una fila o un bloc: té cada número una vegada. També hi funcionen totes les tècniques.</translation>
    </message>
    <message>
        <source>Go through each extra house as you would through a box, and ask where each missing digit can go.</source>
        <translation>Repassa cada grup extra com si fos un bloc i pregunta’t on pot anar cada número que hi falta.</translation>
    </message>
    <message>
        <source>Reasoning with any rule</source>
        <translation>Raonar amb qualsevol regla</translation>
    </message>
    <message>
        <source>Look where a rule has fewest ways left, and where two rules meet.</source>
        <translation>Mira on queden menys maneres de complir una regla i on coincideixen dues regles.</translation>
    </message>
    <message>
        <source>Modern variants</source>
        <translation>Variants modernes</translation>
    </message>
    <message>
        <source>The plainest case is a digit that cannot go in one of the rule&apos;s own cells, however they are filled.</source>
        <translation>El cas més senzill és un número que no pot anar en una de les caselles de la regla, s’omplin com s’omplin.</translation>
    </message>
    <message>
        <source>If the rule needs a digit, that digit cannot go in a cell that sees all the places where the rule allows it.</source>
        <translation>Si la regla necessita un número, aquest no pot anar en una casella que vegi tots els llocs on la regla l’admet.</translation>
    </message>
    <message>
        <source>A house needs its digit somewhere. If each place rules out the same candidate, by sight or through a rule, that candidate goes.</source>
        <translation>Un grup ha de tenir el número en algun lloc. Si cada lloc descarta el mateix candidat, directament o per una regla, aquest candidat és fals.</translation>
    </message>
    <message>
        <source>An option that keeps one rule is still ruled out if it leaves another rule, a cell or a house with no option at all.</source>
        <translation>Una opció que compleix una regla també es descarta si deixa sense sortida una altra regla, una casella o un grup.</translation>
    </message>
    <message>
        <source>An alternating chain may go through cells with two candidates, and through digits with two places.</source>
        <translation>Una cadena alternada pot passar per caselles amb dos candidats i per números amb dos llocs.</translation>
    </message>
    <message>
        <source>Take three sets: the digits missing from a cell&apos;s [box|box], from its [row|row] and from its [column|column]. Their intersection (∩) is what all three share. If it has just one digit, that is the one. If it is the empty set (∅), something went wrong before.</source>
        <translation>Pren tres conjunts: els números que falten al [box|bloc] d’una casella, els que falten a la seva [row|fila] i els que falten a la seva [column|columna]. La intersecció (∩) és el que tenen en comú tots tres. Si només té un número, és el de la casella. Si és el conjunt buit (∅), hi ha hagut un error abans.</translation>
    </message>
    <message>
        <source>Each empty cell of a [row|row], a [column|column] or a [box|box] has a set of digits that fit in it. The union (∪) of some sets is all that any of them has. The house needs every digit, so one that is in a cell&apos;s set but not in the union of the others goes in that cell.</source>
        <translation>Cada casella buida d’una [row|fila], d’una [column|columna] o d’un [box|bloc] té el conjunt dels números que hi caben. La unió (∪) d’uns conjunts aplega tot el que hi ha en algun d’ells. El grup necessita tots els números. Per tant, si un és al conjunt d’una casella però no a la unió dels altres, va en aquella casella.</translation>
    </message>
    <message>
        <source>When the fillers are stuck, guess a candidate and follow it. A dead end proves the guess wrong: take it back, with all that followed, and rule it out. If the grid fills up instead, the guess was right. If every option of a cell fails, the guess before it was wrong.</source>
        <translation>Quan els emplenaments s’encallen, suposa un candidat i mira on porta. Un carreró sense sortida demostra que la suposició era falsa: esborra-la, amb tot el que en depenia, i descarta aquell candidat. Si, en canvi, la graella s’omple, era certa. Si fallen totes les opcions d’una casella, la falsa era la suposició anterior.</translation>
    </message>
    <message>
        <source>3D Medusa</source>
        <translation>Medusa 3D</translation>
    </message>
    <message>
        <source>Colouring need not keep to one digit. In a cell with two candidates, one is true and the other false, so they take opposite colours too. One whole colour is true: a candidate that clashes with both can go, and a colour that clashes with itself, or leaves a cell no digit, is false.</source>
        <translation>No cal que l’acoloriment es limiti a un sol número. En una casella amb dos candidats, un és cert i l’altre fals, de manera que també porten colors oposats. Un color sencer és cert: un candidat que xoca amb tots dos es pot descartar, i un color que xoca amb si mateix, o que deixa una casella sense números, és fals.</translation>
    </message>
    <message>
        <source>Start where a cell with two candidates has a digit with two places, and spread out from there. In a game, colour the notes and press J to have it checked.</source>
        <translation>Comença on una casella amb dos candidats tingui un número amb dos llocs, i continua a partir d’allà. En una partida, pinta les anotacions i prem J per comprovar-ho.</translation>
    </message>
    <message>
        <source>WXYZ-Wing</source>
        <translation>WXYZ-Wing</translation>
    </message>
    <message>
        <source>Take four cells with just four digits between them, of which three cannot repeat because all their places see each other. Three digits cannot fill four cells, so one of them holds the fourth digit, and a cell that sees all its places there cannot.</source>
        <translation>Agafa quatre caselles que entre totes tinguin només quatre números, tres dels quals no es puguin repetir perquè tots els seus llocs es veuen. Tres números no poden omplir quatre caselles, de manera que en alguna hi va el quart. Una casella que vegi totes les que l’admeten no el pot tenir.</translation>
    </message>
    <message>
        <source>Start from a cell with two candidates, and look for three cells of one of its houses that have those two digits and only two more.</source>
        <translation>Comença per una casella amb dos candidats, i busca tres caselles d’un dels seus grups que tinguin aquests dos números i només dos més.</translation>
    </message>
    <message>
        <source>Almost locked sets in chains</source>
        <translation>Conjunts gairebé tancats en cadenes</translation>
    </message>
    <message>
        <source>An almost locked set is a strong link between any two of its digits: if it loses one, it holds the other. So a chain can go in by one digit and come out by another, where no single cell would carry it on.</source>
        <translation>Un conjunt gairebé tancat és un enllaç fort entre dos números seus qualssevol: si en perd un, conté l’altre. Així, una cadena hi pot entrar per un número i sortir-ne per un altre, allà on cap casella sola no la faria continuar.</translation>
    </message>
    <message>
        <source>When a chain stops, see whether its last digit takes a candidate from two or three cells of a house that have just one digit to spare.</source>
        <translation>Quan una cadena s’aturi, mira si el seu últim número treu un candidat a dues o tres caselles d’un grup a les quals només sobri un número.</translation>
    </message>
    <message>
        <source>Franken and mutant fish</source>
        <translation>Peixos franken i mutants</translation>
    </message>
    <message>
        <source>A fish can be made of any houses. If some houses share no place for a digit, and all their places lie in as many other houses, they use the digit up in those. With boxes it is a franken fish, and with rows and columns on the same side a mutant. Either can have fins.</source>
        <translation>Un peix es pot fer amb grups de qualsevol mena. Si uns grups no comparteixen cap lloc d’un número, i tots els seus llocs són dins del mateix nombre d’altres grups, el número ja queda posat en aquests altres. Amb blocs és un peix franken; amb files i columnes al mateix costat, un mutant. Tots dos poden tenir aletes.</translation>
    </message>
    <message>
        <source>Look at one digit only. When a fish is a line short, try a box whose places lie in the same rows or columns.</source>
        <translation>Mira un sol número. Quan a un peix li falti una línia, prova un bloc que tingui els llocs a les mateixes files o columnes.</translation>
    </message>
    <message>
        <source>Along a whole line</source>
        <translation>Al llarg de tota la línia</translation>
    </message>
    <message>
        <source>Each link of a line may allow a digit that the whole line does not. Carry it along, and see whether some cells in one house run short of digits. Often it is enough to carry its class: low or high, odd or even.</source>
        <translation>Cada tram d’una línia pot admetre un número que la línia sencera no admet. Segueix-ne les conseqüències i mira si algunes caselles d’un grup es queden sense prou números. Sovint n’hi ha prou de seguir-ne la classe: baix o alt, senar o parell.</translation>
    </message>
    <message>
        <source>Look where a line turns, so that several of its cells lie in one house. A whisper goes low, high, low, and a white dot joins an odd digit and an even one.</source>
        <translation>Busca una línia que giri i passi per diverses caselles d’un mateix grup. Un xiuxiueig alterna números baixos i alts, i un punt blanc uneix un número senar i un de parell.</translation>
    </message>
    <message>
        <source>Counting digits</source>
        <translation>Recompte de números</translation>
    </message>
    <message>
        <source>A house has each digit once, so it has just so many of any class. If its clues need them all, no other cell can have one. If its clues can take only a few, the other cells must take the rest.</source>
        <translation>Un grup té cada número una sola vegada, de manera que en té una quantitat fixa de cada classe. Si les seves condicions els necessiten tots, cap altra casella no en pot tenir. Si només n’admeten uns quants, les altres caselles s’han de quedar la resta.</translation>
    </message>
    <message>
        <source>Look for a house that is crowded with clues, and count the digits that are hard to place there: the highest, the lowest, or the odd ones.</source>
        <translation>Busca un grup ple de condicions i compta els números que hi costa més de posar: els més alts, els més baixos o els senars.</translation>
    </message>
    <message>
        <source>Least and most</source>
        <translation>Mínims i màxims</translation>
    </message>
    <message>
        <source>Houses have a known total. Take away the sums that you know, and work out the least and the most that each remaining part can make. If that barely fits, every part must stay near its limit.</source>
        <translation>Els grups tenen una suma coneguda. Resta’n les sumes que saps i calcula el mínim i el màxim de cada part que queda. Si quadra per poc, cada part ha de quedar a prop del seu límit.</translation>
    </message>
    <message>
        <source>An arrow can stand in for its circle, and the other way round. Look for houses that are nearly filled by very large clues, or very small ones.</source>
        <translation>Una fletxa pot substituir el seu cercle, i a l’inrevés. Busca grups gairebé plens de sumes molt grans o molt petites.</translation>
    </message>
    <message>
        <source>An unknown digit</source>
        <translation>Un número desconegut</translation>
    </message>
    <message>
        <source>You need not know a digit to follow it. Give it a name, and look for its only place in another house. Both cells then have the same candidates.</source>
        <translation>No cal saber quin és un número per seguir-lo. Posa-li un nom i busca’n l’únic lloc en un altre grup. Aleshores les dues caselles tenen els mateixos candidats.</translation>
    </message>
    <message>
        <source>Start from a cell that sees most of another house, as at the end of a long box. In a game, a colour can stand for the name.</source>
        <translation>Comença per una casella que vegi gairebé tot un altre grup, com a la punta d’un bloc allargat. En una partida, un color pot fer de nom.</translation>
    </message>
    <message>
        <source>The same digits</source>
        <translation>Els mateixos números</translation>
    </message>
    <message>
        <source>Two sets of as many houses hold the same digits. Take away the cells that they share, and what is left of one still holds the same digits as what is left of the other.</source>
        <translation>Dos conjunts amb la mateixa quantitat de grups tenen els mateixos números. Si en treus les caselles que comparteixen, el que queda de l’un encara té els mateixos números que el que queda de l’altre.</translation>
    </message>
    <message>
        <source>Set a line against a box, or some lines against the boxes that nearly fill them: that is the law of leftovers. In Phistomefel&apos;s ring, the cells around the middle box match the four corners.</source>
        <translation>Compara una línia amb un bloc, o unes quantes línies amb els blocs que gairebé les omplen: és la llei de les sobres. A l’anell de Phistomefel, les caselles que envolten el bloc central tenen els números de les quatre cantonades.</translation>
    </message>
    <message>
        <source>Any rule allows its cells only some ways to be filled. What none of those ways allows is struck, in its own cells or in cells that see them.</source>
        <translation>Una regla només permet omplir les seves caselles d’algunes maneres. El que no encaixa amb cap es pot descartar, tant en aquestes caselles com a les que les veuen.</translation>
    </message>
</context>
<context>
    <name>LineTeller</name>
    <message numerus="yes">
        <source>odd</source>
        <extracomment>What a cell is, or several are.</extracomment>
        <translation>
            <numerusform>senar</numerusform>
            <numerusform>senars</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>even</source>
        <translation>
            <numerusform>parell</numerusform>
            <numerusform>parells</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>low</source>
        <translation>
            <numerusform>baix</numerusform>
            <numerusform>baixos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>high</source>
        <translation>
            <numerusform>alt</numerusform>
            <numerusform>alts</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{cells} would be {class}</source>
        <extracomment>A clause, after &quot;If A1 were low,&quot;. {class} reads &quot;high&quot;.</extracomment>
        <translation>
            <numerusform>{cells} seria {class}</numerusform>
            <numerusform>{cells} serien {class}</numerusform>
        </translation>
    </message>
    <message>
        <source>Suppose that {cell} were {class}.</source>
        <translation>Suposem que {cell} fos {class}.</translation>
    </message>
    <message>
        <source>If {cell} were {class}, then link by link {clauses}.</source>
        <translation>Si {cell} fos {class}, tram a tram veuríem que {clauses}.</translation>
    </message>
    <message numerus="yes">
        <source>{cells} could not be {nor digits}</source>
        <extracomment>Clauses, after &quot;If A1 were 5,&quot;.</extracomment>
        <translation>
            <numerusform>{cells} no podria ser {nor digits}</numerusform>
            <numerusform>{cells} no podrien ser {nor digits}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{cells} would be {or digits}</source>
        <translation>
            <numerusform>{cells} seria {or digits}</numerusform>
            <numerusform>{cells} serien {or digits}</numerusform>
        </translation>
    </message>
    <message>
        <source>Suppose that {cell} were {or digits}.</source>
        <translation>Suposem que {cell} fos {or digits}.</translation>
    </message>
    <message>
        <source>Suppose that none of {holders} were {digits}.</source>
        <translation>Suposem que cap de les caselles {holders} no fos {digits}.</translation>
    </message>
    <message>
        <source>If none of {holders} were {digits}, {clauses}.</source>
        <translation>Si cap de les caselles {holders} no fos {digits}, {clauses}.</translation>
    </message>
    <message>
        <source>Then [clash|{house} would have no place for {the digit}].</source>
        <translation>Aleshores [clash|{the digit} no tindria on anar {in house}].</translation>
    </message>
    <message>
        <source>Then {cells} would [clash|repeat {the digits}] {common}.</source>
        <extracomment>{common} reads &quot;in row A&quot;.</extracomment>
        <translation>Aleshores {cells} [clash|repetirien {the digits}] {common}.</translation>
    </message>
    <message>
        <source>Then {common}, [clash|{cells} would have only {digits}] between them.</source>
        <translation>Aleshores, {common}, [clash|{cells} només tindrien {the digits}] per repartir-se.</translation>
    </message>
    <message>
        <source>Look at the shaded cells as one whole line.</source>
        <translation>Mira les caselles ombrejades com una sola línia.</translation>
    </message>
    <message>
        <source>Could the line do without {the digit}?</source>
        <translation>La línia podria passar sense {the digit}?</translation>
    </message>
    <message>
        <source>Follow each candidate of {cell} along the line. Which leave it no way?</source>
        <translation>Segueix cada candidat {of cell} al llarg de la línia. Quins la deixen sense sortida?</translation>
    </message>
    <message>
        <source>Think in classes of digits, such as low and high, or odd and even. Which class can {cell} not be in?</source>
        <translation>Pensa en classes de números, com ara baixos i alts, o senars i parells. De quina classe no pot ser {cell}?</translation>
    </message>
    <message>
        <source>Then [clash|{cells} would have no digit left].</source>
        <translation>Aleshores [clash|{cells} es quedaria sense cap número].</translation>
    </message>
    <message>
        <source>One of them must be, then.</source>
        <translation>Alguna ho ha de ser, doncs.</translation>
    </message>
    <message numerus="yes">
        <source>Then [clash|{cells} would break the rule “{name}”].</source>
        <translation>
            <numerusform>Llavors [clash|{cells} incompliria la regla «{name}»].</numerusform>
            <numerusform>Llavors [clash|{cells} incomplirien la regla «{name}»].</numerusform>
        </translation>
    </message>
    <message>
        <source>Then {sum} would add up to [clash|at most {addition}].</source>
        <translation>Llavors {sum} sumaria [clash|com a màxim {addition}].</translation>
    </message>
    <message>
        <source>Then {sum} would add up to [clash|at least {addition}].</source>
        <translation>Llavors {sum} sumaria [clash|com a mínim {addition}].</translation>
    </message>
    <message>
        <source>Then {sum} [clash|could not add up to {total}].</source>
        <translation>Llavors {sum} [clash|no podria sumar {total}].</translation>
    </message>
    <message>
        <source>Suppose that {holders} were not {digits}.</source>
        <translation>Suposem que {holders} no fos {digits}.</translation>
    </message>
    <message>
        <source>If {holders} were not {digits}, {clauses}.</source>
        <translation>Si {holders} no fos {digits}, {clauses}.</translation>
    </message>
    <message>
        <source>It must be, then.</source>
        <translation>Per tant, ho ha de ser.</translation>
    </message>
    <message>
        <source>If {cell} were {or digits}, {clauses}.</source>
        <translation>Si {cell} fos {or digits}, {clauses}.</translation>
    </message>
</context>
<context>
    <name>LinkRefusals</name>
    <message>
        <source>This link is in a format of %1 that Pas a Pas cannot read. Ask for the puzzle&apos;s f-puzzles link, which has “?load=” or “/fpuz” in it, or draw it in Create.</source>
        <translation>Aquest enllaç té un format de %1 que Pas a Pas no sap llegir. Demana l’enllaç de f-puzzles del sudoku, que conté «?load=» o «/fpuz», o dibuixa’l a «Crea».</translation>
    </message>
    <message>
        <source>This is a short link of %1, which Pas a Pas does not follow. Open it in a browser first, and copy the address that it leads to.</source>
        <translation>Aquest és un enllaç curt de %1, i Pas a Pas no el segueix. Obre’l primer en un navegador i copia l’adreça on porta.</translation>
    </message>
    <message>
        <source>This is a short link of f-puzzles, which Pas a Pas does not follow. Open it in a browser first, and copy the full link that Export gives.</source>
        <translation>Aquest és un enllaç curt de f-puzzles, i Pas a Pas no el segueix. Obre’l primer en un navegador i copia l’enllaç complet que s’obté amb «Export».</translation>
    </message>
    <message>
        <source>This link of SudokuPad neither holds a puzzle nor names one. Copy the whole of it again, on one line.</source>
        <translation>Aquest enllaç de SudokuPad no conté cap sudoku ni n’indica cap. Torna’l a copiar sencer, en una sola línia.</translation>
    </message>
    <message>
        <source>This is a link of a site that Pas a Pas cannot read, %1. Copy the puzzle&apos;s cells, or paste a screenshot of it.</source>
        <translation>Aquest enllaç és d’un lloc web que Pas a Pas no sap llegir, %1. Copia les caselles del sudoku o enganxa’n una captura de pantalla.</translation>
    </message>
    <message>
        <source>This is a short link, whose puzzle is on sudokupad.app.</source>
        <translation>Aquest és un enllaç curt: el sudoku és a sudokupad.app.</translation>
    </message>
</context>
<context>
    <name>Names</name>
    <message>
        <source>Full house</source>
        <translation>Última casella</translation>
    </message>
    <message>
        <source>Cross-hatching</source>
        <translation>Rastreig</translation>
    </message>
    <message>
        <source>Basic filler</source>
        <translation>Emplenament bàsic</translation>
    </message>
    <message>
        <source>Deep filler</source>
        <translation>Emplenament profund</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>Suposició</translation>
    </message>
    <message>
        <source>Dead end</source>
        <translation>Carreró sense sortida</translation>
    </message>
    <message>
        <source>Backtracking</source>
        <translation>Tornada enrere</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Fàcil</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mitjà</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Expert</translation>
    </message>
    <message>
        <source>Extreme</source>
        <translation>Extrem</translation>
    </message>
    <message>
        <source>also called naked single</source>
        <extracomment>Give the other name in your language, then the English one: &quot;basic filler&quot;.</extracomment>
        <translation>o candidat únic; en anglès, basic filler</translation>
    </message>
    <message>
        <source>also called hidden single</source>
        <extracomment>Give the other name in your language, then the English one: &quot;deep filler&quot;.</extracomment>
        <translation>o posició única; en anglès, deep filler</translation>
    </message>
    <message>
        <source>in English, %1</source>
        <extracomment>%1 is a technique&apos;s English name.</extracomment>
        <translation>en anglès, %1</translation>
    </message>
    <message>
        <source>Pointing</source>
        <translation>Del bloc a la línia</translation>
    </message>
    <message>
        <source>Claiming</source>
        <translation>De la línia al bloc</translation>
    </message>
    <message>
        <source>Naked pair</source>
        <translation>Parella nua</translation>
    </message>
    <message>
        <source>Hidden pair</source>
        <translation>Parella oculta</translation>
    </message>
    <message>
        <source>Naked triple</source>
        <translation>Trio nu</translation>
    </message>
    <message>
        <source>Hidden triple</source>
        <translation>Trio ocult</translation>
    </message>
    <message>
        <source>X-Wing</source>
        <translation>X-Wing</translation>
    </message>
    <message>
        <source>Swordfish</source>
        <translation>Swordfish</translation>
    </message>
    <message>
        <source>Skyscraper</source>
        <translation>Gratacel</translation>
    </message>
    <message>
        <source>Two-string kite</source>
        <translation>Estel de dos fils</translation>
    </message>
    <message>
        <source>Turbot Fish</source>
        <translation>Turbot Fish</translation>
    </message>
    <message>
        <source>Empty rectangle</source>
        <translation>Rectangle buit</translation>
    </message>
    <message>
        <source>XY-Wing</source>
        <translation>XY-Wing</translation>
    </message>
    <message>
        <source>XYZ-Wing</source>
        <translation>XYZ-Wing</translation>
    </message>
    <message>
        <source>Remote pair</source>
        <translation>Parella remota</translation>
    </message>
    <message>
        <source>W-Wing</source>
        <translation>W-Wing</translation>
    </message>
    <message>
        <source>Finned X-Wing</source>
        <translation>X-Wing amb aleta</translation>
    </message>
    <message>
        <source>Unique rectangle</source>
        <translation>Rectangle únic</translation>
    </message>
    <message>
        <source>Hidden rectangle</source>
        <translation>Rectangle ocult</translation>
    </message>
    <message>
        <source>Avoidable rectangle</source>
        <translation>Rectangle evitable</translation>
    </message>
    <message>
        <source>BUG+1</source>
        <translation>BUG+1</translation>
    </message>
    <message>
        <source>Naked quad</source>
        <translation>Quartet nu</translation>
    </message>
    <message>
        <source>Hidden quad</source>
        <translation>Quartet ocult</translation>
    </message>
    <message>
        <source>Jellyfish</source>
        <translation>Jellyfish</translation>
    </message>
    <message>
        <source>Colouring</source>
        <translation>Acoloriment</translation>
    </message>
    <message>
        <source>Finned Swordfish</source>
        <translation>Swordfish amb aleta</translation>
    </message>
    <message>
        <source>Finned Jellyfish</source>
        <translation>Jellyfish amb aleta</translation>
    </message>
    <message>
        <source>X-chain</source>
        <translation>Cadena X</translation>
    </message>
    <message>
        <source>XY-chain</source>
        <translation>Cadena XY</translation>
    </message>
    <message>
        <source>Alternating chain</source>
        <translation>Cadena alternada</translation>
    </message>
    <message>
        <source>Sue de Coq</source>
        <translation>Sue de Coq</translation>
    </message>
    <message>
        <source>ALS-XZ</source>
        <translation>ALS-XZ</translation>
    </message>
    <message>
        <source>ALS-XY-Wing</source>
        <translation>ALS-XY-Wing</translation>
    </message>
    <message>
        <source>Death Blossom</source>
        <translation>Death Blossom</translation>
    </message>
    <message>
        <source>ALS chain</source>
        <translation>Cadena ALS</translation>
    </message>
    <message>
        <source>Forcing chain</source>
        <translation>Cadena forçada</translation>
    </message>
    <message>
        <source>Forcing net</source>
        <translation>Xarxa forçada</translation>
    </message>
    <message>
        <source>Sum combinations</source>
        <translation>Combinacions de la suma</translation>
    </message>
    <message>
        <source>Needed digit</source>
        <translation>Número obligat</translation>
    </message>
    <message>
        <source>House sum</source>
        <translation>Suma del grup</translation>
    </message>
    <message>
        <source>No solution</source>
        <translation>Sense solució</translation>
    </message>
    <message>
        <source>Several solutions</source>
        <translation>Diverses solucions</translation>
    </message>
    <message>
        <source>Clashing sums</source>
        <translation>Sumes incompatibles</translation>
    </message>
    <message>
        <source>What the rule allows</source>
        <translation>El que permet la regla</translation>
    </message>
    <message>
        <source>What the rule needs</source>
        <translation>El que necessita la regla</translation>
    </message>
    <message>
        <source>Wherever it goes</source>
        <translation>Vagi on vagi</translation>
    </message>
    <message>
        <source>Two rules together</source>
        <translation>Dues regles alhora</translation>
    </message>
    <message>
        <source>Finned mutant %1</source>
        <extracomment>%1 is X-Wing, Swordfish, Jellyfish or Squirmbag.</extracomment>
        <translation>%1 mutant amb aleta</translation>
    </message>
    <message>
        <source>Finned franken %1</source>
        <translation>%1 franken amb aleta</translation>
    </message>
    <message>
        <source>Mutant %1</source>
        <translation>%1 mutant</translation>
    </message>
    <message>
        <source>Franken %1</source>
        <translation>%1 franken</translation>
    </message>
    <message>
        <source>%1, type %2</source>
        <extracomment>%1 is a kind of rectangle.</extracomment>
        <translation>%1, tipus %2</translation>
    </message>
    <message>
        <source>%1, a loop with groups</source>
        <extracomment>%1 is a kind of chain.</extracomment>
        <translation>%1, en bucle i amb agrupacions</translation>
    </message>
    <message>
        <source>%1, a loop</source>
        <translation>%1, en bucle</translation>
    </message>
    <message>
        <source>%1, with groups</source>
        <translation>%1, amb agrupacions</translation>
    </message>
    <message>
        <source>3D Medusa</source>
        <translation>Medusa 3D</translation>
    </message>
    <message>
        <source>WXYZ-Wing</source>
        <translation>WXYZ-Wing</translation>
    </message>
    <message>
        <source>Chain through almost locked sets</source>
        <translation>Cadena amb conjunts gairebé tancats</translation>
    </message>
    <message>
        <source>Franken or mutant fish</source>
        <translation>Peix franken o mutant</translation>
    </message>
    <message>
        <source>The whole line</source>
        <translation>Tota la línia</translation>
    </message>
    <message>
        <source>Counting digits</source>
        <translation>Recompte de números</translation>
    </message>
    <message>
        <source>Least and most</source>
        <translation>Mínims i màxims</translation>
    </message>
    <message>
        <source>An unknown digit</source>
        <translation>Un número desconegut</translation>
    </message>
    <message>
        <source>The same digits</source>
        <translation>Els mateixos números</translation>
    </message>
</context>
<context>
    <name>Narration</name>
    <message>
        <source>Some digits clash, so there is no solution, and no step to take.</source>
        <translation>Hi ha números repetits, de manera que no hi ha solució ni cap pas per fer.</translation>
    </message>
    <message>
        <source>The grid is already full.</source>
        <translation>La graella ja és plena.</translation>
    </message>
    <message>
        <source>There is no solution from here.</source>
        <translation>Des d’aquí no hi ha solució.</translation>
    </message>
    <message>
        <source>Logic decides no digit from here.</source>
        <translation>Des d’aquí la lògica no determina cap número.</translation>
    </message>
    <message>
        <source>With nothing ticked, this is plain backtracking: the solver tries each digit in the first empty cell, and goes back whenever it is stuck. Press Space to set it going.</source>
        <translation>Si no marques res, només queda la tornada enrere: el resolutor prova cada número a la primera casella buida i tira enrere sempre que s’encalla. Prem Espai per engegar-lo.</translation>
    </message>
    <message>
        <source>The solver uses the techniques that are ticked, and guesses only when they are stuck. Press Space to set it going, or the right arrow for one step. Your game stays as it is.</source>
        <translation>El resolutor fa servir les tècniques marcades i només suposa quan s’encallen. Prem Espai per engegar-lo o la fletxa dreta per fer un pas. La teva partida queda tal com està.</translation>
    </message>
    <message>
        <source>The puzzle itself has one, so there is a mistake in your position.</source>
        <translation>El sudoku sí que en té, de manera que hi ha un error a la teva posició.</translation>
    </message>
    <message>
        <source>That is one of the puzzle&apos;s solutions.</source>
        <translation>Aquesta és una de les solucions del sudoku.</translation>
    </message>
    <message>
        <source>The puzzle is solved.</source>
        <translation>El sudoku està resolt.</translation>
    </message>
    <message>
        <source>This is the solve that is least to read: it makes no lucky guess, and takes no step that it does not use. Press Space to set it going, or the right arrow for one step.</source>
        <translation>Aquesta és la resolució més curta de llegir: no encerta res per sort ni fa cap pas que no necessiti. Prem Espai per engegar-la o la fletxa dreta per fer un pas.</translation>
    </message>
    <message>
        <source>Step %L1</source>
        <translation>Pas %L1</translation>
    </message>
    <message>
        <source>Step %L1 of %L2</source>
        <translation>Pas %L1 de %L2</translation>
    </message>
    <message>
        <source>depth %1</source>
        <extracomment>How many guesses are open.</extracomment>
        <translation>profunditat %1</translation>
    </message>
    <message numerus="yes">
        <source>Solving: %Ln step(s) so far…</source>
        <translation>
            <numerusform>S’està resolent: %Ln pas de moment…</numerusform>
            <numerusform>S’està resolent: %Ln passos de moment…</numerusform>
        </translation>
    </message>
    <message>
        <source>Looking for the shortest solve…</source>
        <translation>S’està buscant la resolució més curta…</translation>
    </message>
    <message>
        <source>Looking for the shortest solve: %1% of the work allowed…</source>
        <translation>S’està buscant la resolució més curta: %1 % de la feina prevista…</translation>
    </message>
    <message>
        <source>The solver stopped at its limit of %L1 steps, still without a solution.</source>
        <translation>El resolutor s’ha aturat al seu límit de %L1 passos, encara sense solució.</translation>
    </message>
    <message>
        <source>The search for the shortest solve gave up before the end. Untick it to watch the solver go all the way.</source>
        <translation>La cerca de la resolució més curta s’ha aturat abans del final. Desmarca-la per veure com es resol del tot.</translation>
    </message>
    <message>
        <source>Without a solution there is no shortest solve. Untick it to watch where the solver fails.</source>
        <translation>Sense solució no hi ha resolució més curta. Desmarca l’opció per veure on falla el resolutor.</translation>
    </message>
    <message>
        <source>The shortest solve stops where logic does, because there is more than one solution. Untick it to watch the solver reach one of them.</source>
        <translation>La resolució més curta s’atura on s’acaba la lògica, perquè hi ha més d’una solució. Desmarca l’opció per veure com el resolutor en troba una.</translation>
    </message>
    <message>
        <source>Watch the solver</source>
        <translation>Observa el resolutor</translation>
    </message>
    <message>
        <source>A rule that has not been read could overturn any step, so none is offered.</source>
        <translation>Una regla que no s’ha pogut llegir podria invalidar qualsevol pas; per això no se’n proposa cap.</translation>
    </message>
    <message>
        <source>The solver was stopped before it had finished.</source>
        <translation>El resolutor s’ha aturat abans d’acabar.</translation>
    </message>
    <message>
        <source>Whenever the techniques are stuck, you choose the cell and the digit to guess. At the end, your tree is set beside the solver&apos;s. Press G to go to the first choice.</source>
        <translation>Cada cop que les tècniques s’encallen, tu tries la casella i el número que cal suposar. Al final veuràs el teu arbre al costat del que fa el resolutor. Prem G per anar a la primera tria.</translation>
    </message>
    <message>
        <source>These techniques solve this puzzle with no guess, so there is nothing to choose. Untick some, or take an example that has guesses.</source>
        <translation>Aquestes tècniques resolen el sudoku sense cap suposició i no hi ha res a triar. Desmarca’n alguna o obre un exemple que tingui suposicions.</translation>
    </message>
    <message>
        <source>You choose</source>
        <translation>Tries tu</translation>
    </message>
    <message>
        <source>The techniques are stuck, so click the empty cell in which you want to guess.</source>
        <translation>Les tècniques s’han encallat: fes clic a la casella buida on vols fer una suposició.</translation>
    </message>
    <message numerus="yes">
        <source>{cell} can be {or digits}, which makes %n branch(es): choose the digit to try.</source>
        <translation>
            <numerusform>{cell} pot ser {or digits}, i això fa %n branca: tria el número que vols provar.</numerusform>
            <numerusform>{cell} pot ser {or digits}, i això fa %n branques: tria el número que vols provar.</numerusform>
        </translation>
    </message>
    <message>
        <source>The grid is full, so every guess on the green branch was right.</source>
        <translation>La graella és plena: totes les suposicions de la branca verda eren bones.</translation>
    </message>
    <message>
        <source>It is the last option, so it takes no guess.</source>
        <translation>Com que és l’última opció, no cal suposar res.</translation>
    </message>
    <message>
        <source>That option has failed, so we stay in {cell}: choose the next digit to try.</source>
        <translation>Aquella opció ha fallat i continuem a {cell}: tria el número següent que vols provar.</translation>
    </message>
    <message>
        <source>The solver cannot finish a puzzle without all of its rules. In Play, hints go as far as the recognised ones do.</source>
        <translation>El resolutor no pot acabar un sudoku sense totes les seves regles. Mentre jugues, les pistes arriben fins on arriben les que s’han reconegut.</translation>
    </message>
    <message>
        <source>The solver would give away what the fog hides. It can be watched once all of it has cleared.</source>
        <translation>El resolutor descobriria el que amaga la boira. El podràs veure quan s’hagi esvaït del tot.</translation>
    </message>
</context>
<context>
    <name>NetTeller</name>
    <message>
        <source>Suppose that [guess|{cell} is {digit}].</source>
        <translation>Suposem que [guess|{cell} és {digit}].</translation>
    </message>
    <message>
        <source>That is a dead end, so [removed|{cell} is not {digit}].</source>
        <translation>És un carreró sense sortida, de manera que [removed|{cell} no és {digit}].</translation>
    </message>
    <message>
        <source>line {number}</source>
        <extracomment>An earlier line of the same argument.</extracomment>
        <translation>el descart de la línia {number}</translation>
    </message>
    <message>
        <source>Line {number} ruled out {the digits} in {cells}.</source>
        <translation>La línia {number} ha descartat {the digits} {of cells}.</translation>
    </message>
    <message>
        <source>{in house}, {the digits} can only go in {or cells}.</source>
        <translation>{in house}, {the digits} només pot anar a {or cells}.</translation>
    </message>
    <message>
        <source>{cells} can only be {or digits}.</source>
        <translation>{cells} només pot ser {or digits}.</translation>
    </message>
    <message>
        <source>Now suppose instead that [guess|{cell} is {digit}].</source>
        <translation>Ara suposem, en canvi, que [guess|{cell} és {digit}].</translation>
    </message>
    <message>
        <source>Then there is nothing to prove.</source>
        <translation>Llavors no cal demostrar res.</translation>
    </message>
    <message>
        <source>Every case ends the same way.</source>
        <translation>Tots els casos acaben igual.</translation>
    </message>
    <message numerus="yes">
        <source>{cells} taken</source>
        <extracomment>A cause in a list: &quot;With G3 taken and A1 = 5, …&quot;.</extracomment>
        <translation>
            <numerusform>{cells} ocupada</numerusform>
            <numerusform>{cells} ocupades</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{cells} is taken.</source>
        <translation>
            <numerusform>{cells} ja està ocupada.</numerusform>
            <numerusform>{cells} ja estan ocupades.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>NoPuzzles</name>
    <message>
        <source>No puzzle needs “%1” after the other methods: they find all that it does.</source>
        <extracomment>%1 is a technique.</extracomment>
        <translation>Cap sudoku no necessita la tècnica «%1» després dels altres mètodes, perquè ja troben tot el que trobaria.</translation>
    </message>
    <message>
        <source>No such %2 puzzle needs “%1” after the other methods. Choose a larger board, or fewer methods.</source>
        <extracomment>%1 is a technique, and %2 reads &quot;4×4&quot;.</extracomment>
        <translation>Cap sudoku de %2 d’aquest tipus no necessita la tècnica «%1» després dels altres mètodes. Tria un tauler més gran o menys mètodes.</translation>
    </message>
    <message>
        <source>“%1” needs a board with boxes.</source>
        <translation>La tècnica «%1» necessita un tauler amb blocs.</translation>
    </message>
    <message>
        <source>“%1” needs a board with sums, such as a killer.</source>
        <translation>La tècnica «%1» necessita un tauler amb sumes, com ara un killer.</translation>
    </message>
    <message>
        <source>“%1” needs a board with modern clues, such as arrows or dots.</source>
        <translation>La tècnica «%1» necessita un tauler amb regles modernes, com ara fletxes o punts.</translation>
    </message>
    <message>
        <source>A magic square is solved by its sums, and none of those methods uses them.</source>
        <translation>Un quadrat màgic es resol amb les sumes, però cap d’aquests mètodes no les fa servir.</translation>
    </message>
    <message>
        <source>No puzzle that needs that technique was found in %1 s.</source>
        <translation>En %1 s no s’ha trobat cap sudoku que necessiti aquesta tècnica.</translation>
    </message>
</context>
<context>
    <name>NotText</name>
    <message>
        <source>This is a spreadsheet. Copy the grid&apos;s cells and paste them, or save the sheet as CSV.</source>
        <translation>Això és un full de càlcul. Copia les caselles de la graella i enganxa-les, o desa el full com a CSV.</translation>
    </message>
    <message>
        <source>This is a word-processor document. Copy the grid and paste it, or save it as plain text.</source>
        <translation>Això és un document d’un processador de textos. Copia la graella i enganxa-la, o desa el document com a text pla.</translation>
    </message>
    <message>
        <source>This is HoDoKu&apos;s own file, a ZIP. In HoDoKu, save the puzzle as text, or copy it and paste it.</source>
        <translation>Això és un fitxer propi del HoDoKu, un ZIP. Al HoDoKu, desa el sudoku com a text, o copia’l i enganxa’l.</translation>
    </message>
    <message>
        <source>This is a ZIP or another compressed archive. Unpack it, and open the files in it.</source>
        <translation>Això és un ZIP o un altre arxiu comprimit. Descomprimeix-lo i obre els fitxers que conté.</translation>
    </message>
    <message>
        <source>This is a spreadsheet or a word-processor document. Copy the grid and paste it, or save it as CSV or plain text.</source>
        <translation>Això és un full de càlcul o un document d’un processador de textos. Copia la graella i enganxa-la, o desa el fitxer com a CSV o text pla.</translation>
    </message>
    <message>
        <source>This is a picture of a kind that cannot be read. Save it as JPEG or PNG, or take a screenshot of it.</source>
        <translation>Aquest tipus d’imatge no es pot llegir. Desa-la com a JPEG o PNG, o fes-ne una captura de pantalla.</translation>
    </message>
    <message>
        <source>This is not text in UTF-8. If it is a puzzle, save it as UTF-8 or paste it.</source>
        <translation>Això no és text en UTF-8. Si és un sudoku, desa’l en UTF-8 o enganxa’l.</translation>
    </message>
</context>
<context>
    <name>Objection</name>
    <message>
        <source>To rule out {the digit} in {cell}, another house would need to have all its places for it {in or houses}. None has.</source>
        <translation>Per descartar {the digit} {of cell}, caldria que un altre grup només el pogués posar {in or houses}. No és el cas.</translation>
    </message>
    <message>
        <source>To rule out {the digit} in {cell}, other cells {of or houses} would need to use it up. None do.</source>
        <translation>Per descartar {the digit} {of cell}, caldria que se’l quedessin altres caselles {of or houses}. No és el cas.</translation>
    </message>
    <message>
        <source>To rule out {the digit} in {cell}, other digits {of or houses} would need to fill that cell. None do.</source>
        <translation>Per descartar {the digit} {of cell}, caldria que altres números {of or houses} necessitessin aquesta casella. No és el cas.</translation>
    </message>
    <message>
        <source>To rule out {the digit} in {cell}, other lines would need to use it up in its row or its column. None do.</source>
        <translation>Per descartar {the digit} {of cell}, caldria que altres línies l’haguessin de posar a la seva fila o a la seva columna. No és el cas.</translation>
    </message>
    <message>
        <source>With {the digit} in {cell}, every cage can still make its total.</source>
        <translation>Amb {the digit} a {cell}, totes les gàbies encara poden sumar el seu total.</translation>
    </message>
    <message>
        <source>To rule out {the digit} in {cell}, it would need to be wrong however the pattern turns out. No pattern here shows that.</source>
        <translation>Per descartar {the digit} {of cell}, caldria que fos fals en tots els casos d’un patró. Aquí cap patró no ho demostra.</translation>
    </message>
    <message>
        <source>Nothing makes {cell} {the digit}. That cell can also be {or others}, and {in house} {the digit} can also go in {or elsewhere}.</source>
        <translation>Res no obliga a posar {the digit} a {cell}. Aquesta casella també pot ser {or others}, i {in house} {the digit} també pot anar a {or elsewhere}.</translation>
    </message>
    <message>
        <source>With {the digit} in {cell}, every rule can still be kept, as far as this technique can tell.</source>
        <translation>Amb {the digit} a {cell}, aquesta tècnica no troba cap regla que s’incompleixi.</translation>
    </message>
</context>
<context>
    <name>OpenSudoku</name>
    <message>
        <source>These cells are in version %1 of OpenSudoku&apos;s format, and only 1 to 5 can be read.</source>
        <translation>Aquestes caselles fan servir la versió %1 del format d’OpenSudoku, però només es poden llegir les versions 1 a 5.</translation>
    </message>
</context>
<context>
    <name>PagePainter</name>
    <message>
        <source>Answers</source>
        <translation>Solucions</translation>
    </message>
    <message>
        <source>Worked solution: %1</source>
        <extracomment>%1 describes the puzzle.</extracomment>
        <translation>Resolució pas a pas: %1</translation>
    </message>
</context>
<context>
    <name>Paper</name>
    <message>
        <source>Name:</source>
        <translation>Nom:</translation>
    </message>
    <message>
        <source>Date:</source>
        <translation>Data:</translation>
    </message>
</context>
<context>
    <name>Path</name>
    <message>
        <source>Lesson: %1</source>
        <extracomment>%1 is a technique, or a lesson&apos;s title.</extracomment>
        <translation>Lliçó: %1</translation>
    </message>
    <message>
        <source>Practice: %1</source>
        <extracomment>%1 is a technique.</extracomment>
        <translation>Pràctica: %1</translation>
    </message>
    <message>
        <source>Revision: %1</source>
        <extracomment>%1 is a technique.</extracomment>
        <translation>Repàs: %1</translation>
    </message>
    <message>
        <source>Mixed drill</source>
        <translation>Exercicis barrejats</translation>
    </message>
    <message>
        <source>Placement test</source>
        <translation>Prova de nivell</translation>
    </message>
    <message>
        <source>You have come to the end of the path. This keeps it all fresh.</source>
        <translation>Has arribat al final del camí. Així no se t’oblidarà res.</translation>
    </message>
    <message>
        <source>Several techniques are due for revision. You are not told which is wanted.</source>
        <translation>Toca repassar diverses tècniques. No se’t diu quina cal.</translation>
    </message>
    <message>
        <source>It is time to see it again. Each time you get it, it waits longer to come back.</source>
        <translation>Toca tornar-la a veure. Cada vegada que l’encertes, triga més a tornar.</translation>
    </message>
    <message>
        <source>A hint had to show you this in a game.</source>
        <translation>En una partida, te la va haver de mostrar una pista.</translation>
    </message>
    <message>
        <source>A review found that you missed this in a game.</source>
        <translation>Segons una revisió, et va passar per alt en una partida.</translation>
    </message>
    <message>
        <source>It is the easiest thing that is still new to you.</source>
        <translation>És el més fàcil de tot el que encara no coneixes.</translation>
    </message>
    <message numerus="yes">
        <source>Get %n more in a row, with no help, to master it.</source>
        <translation>
            <numerusform>Encerta un exercici més, sense ajuda, per dominar-la.</numerusform>
            <numerusform>Encerta %n exercicis més seguits, sense ajuda, per dominar-la.</numerusform>
        </translation>
    </message>
    <message>
        <source>Due for revision</source>
        <translation>Toca repassar-la</translation>
    </message>
    <message numerus="yes">
        <source>✓ Back in %n day(s)</source>
        <translation>
            <numerusform>✓ Repàs demà</numerusform>
            <numerusform>✓ Repàs d’aquí a %n dies</numerusform>
        </translation>
    </message>
    <message>
        <source>Getting there</source>
        <translation>Per bon camí</translation>
    </message>
    <message>
        <source>Needs practice</source>
        <translation>Cal practicar-la</translation>
    </message>
    <message>
        <source>✓ Known</source>
        <translation>✓ Coneguda</translation>
    </message>
</context>
<context>
    <name>PatternTeller</name>
    <message>
        <source>Count the digits that can fill {cells}.</source>
        <translation>Compta els números que poden omplir {cells}.</translation>
    </message>
    <message>
        <source>{in house}, they can take {the digits} once each.</source>
        <translation>{in house}, poden tenir {the digits}, un sol cop cadascun.</translation>
    </message>
    <message>
        <source>Likewise, it goes in {one}, or else in {other}.</source>
        <translation>De la mateixa manera, va a {one}, o bé a {other}.</translation>
    </message>
    <message>
        <source>{in house}, {the digit} can only go in {or cells}. Those cells are {in other} too, so {other} gets its {digit} there.</source>
        <translation>{in house}, {the digit} només pot anar a {or cells}. Com que aquestes caselles també són {in other}, és aquí on va {the digit} {of other}.</translation>
    </message>
    <message>
        <source>{cells} can only be {or digits}. With as many cells as digits, they use those digits up {in house}.</source>
        <translation>{cells} només poden ser {or digits}. Com que hi ha tantes caselles com números, aquests números no poden anar enlloc més {of house}.</translation>
    </message>
    <message>
        <source>{in house}, {the digits} fit only in {cells}. With as many digits as cells, they leave no room there for any other.</source>
        <translation>{in house}, {the digits} només caben a {cells}. Com que hi ha tants números com caselles, no hi pot anar cap altre número.</translation>
    </message>
    <message>
        <source>{base} each need {the digit}, and have room for it only {in cover}. They must take one line each, which uses it up {in hit}.</source>
        <extracomment>{base} lists some rows and {cover} as many columns, or the other way round.</extracomment>
        <translation>{base} necessiten {the digit} i només el poden posar {in cover}. Cadascuna ha d’ocupar una d’aquestes línies; així, ja queda posat {in hit}.</translation>
    </message>
    <message>
        <source>If {the digit} is in {or fins}, that uses it up {common}. If not, {base} have room for it only {in cover}, and must take one line each. That uses it up {in hit}.</source>
        <extracomment>{common} reads &quot;in box 6&quot;.</extracomment>
        <translation>Si {the digit} és a {or fins}, ja queda posat {common}. Si no, {base} només el poden posar {in cover}; cadascuna ha d’ocupar una d’aquestes línies. Així, ja queda posat {in hit}.</translation>
    </message>
    <message>
        <source>{pair} cannot both be {digit}, as both are {common}.</source>
        <extracomment>{common} reads &quot;in row A&quot;.</extracomment>
        <translation>{pair} no poden ser {digit} alhora, perquè totes dues són {common}.</translation>
    </message>
    <message>
        <source>Each of these houses has just two places for {the digit}: {houses}. So it goes either in {one}, or else in {other}.</source>
        <translation>{the digit} només té dos llocs en cadascun d’aquests grups: {houses}. Així, o bé va a {one}, o bé a {other}.</translation>
    </message>
    <message>
        <source>So it is not in the [first|first set].</source>
        <translation>Per tant, no és al [first|primer conjunt].</translation>
    </message>
    <message>
        <source>So it is in the [second|second set] or in the [fourth|fourth].</source>
        <translation>Per tant, és al [second|segon conjunt] o al [fourth|quart].</translation>
    </message>
    <message>
        <source>The [first|first set] would leave room for neither the [third|third] nor the [fourth|fourth].</source>
        <translation>El [first|primer conjunt] no deixaria lloc ni al [third|tercer] ni al [fourth|quart].</translation>
    </message>
    <message>
        <source>They have no other candidates. That makes only {count} digits for {count} cells, so each digit is used up in its house.</source>
        <translation>No tenen cap altre candidat. Són només {count} números per a {count} caselles, de manera que cada número ha de sortir al seu grup.</translation>
    </message>
    <message>
        <source>{base} have room for {the digit} only {in cover}. So it is in {one}, or else in {other}. Either way, that uses it up {in hit}.</source>
        <translation>{in base}, {the digit} només pot anar {in cover}. O bé és a {one}, o bé a {other}. En tots dos casos, ja queda posat {in hit}.</translation>
    </message>
    <message>
        <source>If {the digit} is in {or fins}, that uses it up {common}. Suppose that it is not.</source>
        <translation>Si {the digit} és a {or fins}, ja queda posat {common}. Suposem que no és així.</translation>
    </message>
    <message>
        <source>{base} need {the digit} once each, and share no place for it. Their places all lie in as many houses, {cover}, so that uses it up {in hit}.</source>
        <extracomment>{base} lists some houses, and {cover} as many others.</extracomment>
        <translation>{the digit} ha d’anar una vegada en cadascun d’aquests grups, que no en comparteixen cap lloc: {base}. Tots aquests llocs són dins del mateix nombre d’altres grups, {cover}, de manera que ja queda posat {in hit}.</translation>
    </message>
</context>
<context>
    <name>PdfOutput</name>
    <message>
        <source>It is also an input, and an input is never replaced.</source>
        <translation>També és una entrada, i una entrada no se substitueix mai.</translation>
    </message>
    <message>
        <source>The system says: %1</source>
        <extracomment>%1 is the operating system&apos;s message.</extracomment>
        <translation>El sistema diu: %1</translation>
    </message>
    <message>
        <source>It is a folder, not a file.</source>
        <translation>És una carpeta, no un fitxer.</translation>
    </message>
    <message>
        <source>It exists and is not a PDF, so it is left as it is. Choose another name.</source>
        <translation>Ja existeix i no és un PDF; per tant, es deixa tal com és. Tria un altre nom.</translation>
    </message>
    <message>
        <source>A terminal cannot show a PDF. Send it to a file or a pipe.</source>
        <translation>Un terminal no pot mostrar un PDF. Envia’l a un fitxer o a una canonada.</translation>
    </message>
    <message>
        <source>Standard output</source>
        <translation>La sortida estàndard</translation>
    </message>
</context>
<context>
    <name>Pen</name>
    <message>
        <source>The rule “%1” needs a line with two ends, so it cannot close into a loop.</source>
        <translation>La regla «%1» necessita una línia amb dos extrems, de manera que no pot formar un circuit.</translation>
    </message>
    <message>
        <source>The rule “%1” goes in threes, so a loop needs 3, 6, 9 or another multiple of 3 cells. This one has %2.</source>
        <translation>La regla «%1» va de tres en tres, de manera que un circuit ha de tenir 3, 6 o 9 caselles, o un altre múltiple de 3. Aquest en té %2.</translation>
    </message>
    <message>
        <source>The rule “%1” goes in twos, so a loop needs an even number of cells. This one has %2.</source>
        <translation>La regla «%1» va de dos en dos, de manera que un circuit ha de tenir un nombre parell de caselles. Aquest en té %2.</translation>
    </message>
</context>
<context>
    <name>Primer</name>
    <message>
        <source>This small sudoku uses the digits 1 to 4.</source>
        <translation>Aquest sudoku petit fa servir els números de l’1 al 4.</translation>
    </message>
    <message>
        <source>Now every [row|row], [column|column] and [box|box] has each digit once.</source>
        <translation>Ara cada [row|fila], cada [column|columna] i cada [box|bloc] tenen cada número una sola vegada.</translation>
    </message>
    <message>
        <source>That is {cell}, {in houses}.</source>
        <translation>Aquesta és {cell}, {in houses}.</translation>
    </message>
    <message>
        <source>The cell where {row} crosses {column} is called {cell}.</source>
        <translation>La casella on {row} es creua amb {column} es diu {cell}.</translation>
    </message>
    <message>
        <source>The edges of the board name each row and column. Click the cell where {row} crosses {column}.</source>
        <translation>A les vores de la graella hi ha el nom de cada fila i de cada columna. Fes clic a la casella on {row} es creua amb {column}.</translation>
    </message>
    <message>
        <source>Now click {cell}.</source>
        <translation>Ara fes clic a {cell}.</translation>
    </message>
    <message>
        <source>Boxes are counted as you read, from the top left. Click any cell {of house}.</source>
        <translation>Els blocs es compten en l’ordre de lectura, des de dalt a l’esquerra. Fes clic a qualsevol casella {of house}.</translation>
    </message>
    <message>
        <source>That is {house}.</source>
        <translation>Això és {house}.</translation>
    </message>
    <message>
        <source>What could go in {cell}? Under the board, choose each digit that is not yet {in nor houses}.</source>
        <translation>Què podria anar a {cell}? Tria sota la graella cada número que encara no sigui {in nor houses}.</translation>
    </message>
    <message>
        <source>{cell} can be {or digits}. We cannot tell which yet, so we note them in small figures.</source>
        <translation>{cell} pot ser {or digits}. Com que encara no sabem quin, els anotem en petit.</translation>
    </message>
    <message>
        <source>The other empty cells now have their notes too. Click one that has a single note.</source>
        <translation>Ara les altres caselles buides també tenen les seves anotacions. Fes clic en una que només en tingui una.</translation>
    </message>
    <message>
        <source>A cell with a single note must be that digit. With notes, the basic filler is there to be seen.</source>
        <translation>Si una casella només té una anotació, hi va aquest número. Amb anotacions, l’emplenament bàsic salta a la vista.</translation>
    </message>
    <message>
        <source>{cell} can still be {or digits}.</source>
        <translation>{cell} encara pot ser {or digits}.</translation>
    </message>
    <message>
        <source>This grid is solved. Click {the digits} {in rows}.</source>
        <translation>Aquesta graella està resolta. Busca {the digits} {in rows} i fes-hi clic.</translation>
    </message>
    <message>
        <source>Swap those two digits in {cells}, and every row, column and box still has each digit once. So a puzzle must give at least one of these four cells, or it would have two solutions. They are an unavoidable set.</source>
        <translation>Si intercanvies aquests dos números a {cells}, cada fila, cada columna i cada bloc continuen tenint cada número una sola vegada. Per tant, un sudoku ha de donar almenys una d’aquestes quatre caselles; si no, tindria dues solucions. Formen un conjunt inevitable.</translation>
    </message>
    <message>
        <source>That is {the there}, {in row}.</source>
        <translation>Aquest és {the there} {of row}.</translation>
    </message>
    <message>
        <source>So {seen} cannot be {digit}, though no row, column or box says so.</source>
        <translation>Per tant, no hi pot haver cap {digit} a {seen}, encara que no ho digui cap fila, columna ni bloc.</translation>
    </message>
    <message>
        <source>{from} is {digit}. Click each empty cell that cannot be {digit} because of that rule alone.</source>
        <translation>{from} és {digit}. Fes clic a cada casella buida que no pot ser {digit} només per aquesta regla.</translation>
    </message>
    <message>
        <source>{cell} is not empty.</source>
        <translation>{cell} no és buida.</translation>
    </message>
    <message>
        <source>{cell} already shares a row, a column or a box with {from}.</source>
        <translation>{cell} ja comparteix fila, columna o bloc amb {from}.</translation>
    </message>
    <message>
        <source>That rule does not join {cell} to {from}.</source>
        <translation>Aquesta regla no relaciona {cell} amb {from}.</translation>
    </message>
</context>
<context>
    <name>Printout</name>
    <message>
        <source>Puzzle %1</source>
        <translation>Sudoku %1</translation>
    </message>
    <message>
        <source>Sheet %1</source>
        <translation>Fitxa %1</translation>
    </message>
</context>
<context>
    <name>Program</name>
    <message>
        <source>A puzzle, a picture of one, a collection or a saved game to open.</source>
        <translation>Un sudoku, una imatge d’un sudoku, una col·lecció o una partida desada per obrir.</translation>
    </message>
</context>
<context>
    <name>ProgressStore</name>
    <message>
        <source>Your progress could not be saved in %1. %2</source>
        <extracomment>%1 is a folder, and %2 a sentence that gives the cause.</extracomment>
        <translation>No s’ha pogut desar el teu progrés a %1. %2</translation>
    </message>
    <message>
        <source>Another window of Pas a Pas is using the file.</source>
        <translation>Una altra finestra de Pas a Pas està fent servir el fitxer.</translation>
    </message>
    <message>
        <source>Your progress could not be read. %1</source>
        <extracomment>%1 is some sentences that give the cause and name the file.</extracomment>
        <translation>No s’ha pogut llegir el teu progrés. %1</translation>
    </message>
</context>
<context>
    <name>PuzzleLinks</name>
    <message>
        <source>This link is cut short or damaged, or unpacks to more than %L1 characters. Copy the whole of it again, on one line.</source>
        <translation>Aquest enllaç està tallat o malmès, o passa de %L1 caràcters un cop descomprimit. Torna’l a copiar sencer, en una sola línia.</translation>
    </message>
    <message>
        <source>This SudokuPad puzzle is cut short or damaged, or has more than %L1 characters or %2 levels. Copy the whole of it again, on one line.</source>
        <translation>Aquest sudoku de SudokuPad està tallat o malmès, o té més de %L1 caràcters o de %2 nivells. Torna’l a copiar sencer, en una sola línia.</translation>
    </message>
</context>
<context>
    <name>PuzzleReader</name>
    <message>
        <source>The file is longer than %L1 characters.</source>
        <translation>El fitxer té més de %L1 caràcters.</translation>
    </message>
</context>
<context>
    <name>Questions</name>
    <message>
        <source>We are at a dead end: what must we take back?</source>
        <translation>Som en un carreró sense sortida: què hem de desfer?</translation>
    </message>
    <message>
        <source>What comes next?</source>
        <translation>I ara què?</translation>
    </message>
    <message>
        <source>Look at {cell}: which digits could go there, and can we tell which is right?</source>
        <translation>Mira {cell}: quins números hi poden anar? Sabem quin és el bo?</translation>
    </message>
    <message>
        <source>Look at {house}: where can {the digit} go?</source>
        <translation>Mira {house}: on pot anar {the digit}?</translation>
    </message>
    <message>
        <source>Look at {cells}: which digit can go there?</source>
        <translation>Mira {cells}: quin número hi pot anar?</translation>
    </message>
    <message>
        <source>Look at the framed cells: can they make their total?</source>
        <translation>Mira les caselles emmarcades: poden sumar el seu total?</translation>
    </message>
    <message>
        <source>Look at the framed cells: can they keep their rule?</source>
        <translation>Mira les caselles emmarcades: poden complir la seva regla?</translation>
    </message>
</context>
<context>
    <name>ReadError</name>
    <message>
        <source>Line %1: %2</source>
        <extracomment>%2 is a sentence that gives the cause.</extracomment>
        <translation>Línia %1: %2</translation>
    </message>
    <message>
        <source>Among the candidates of cell %1, “%2” is out of its place.</source>
        <translation>Entre els candidats de la casella %1, «%2» és fora de lloc.</translation>
    </message>
    <message>
        <source>Cell %1 is “%2”, which is neither a digit nor a blank.</source>
        <translation>La casella %1 conté «%2», que no és ni un número ni una casella buida.</translation>
    </message>
    <message numerus="yes">
        <source>The puzzle has %n cell(s), and it needs %1.</source>
        <translation>
            <numerusform>El sudoku té %n casella, però n’ha de tenir %1.</numerusform>
            <numerusform>El sudoku té %n caselles, però n’ha de tenir %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This row has %n cell(s), and it needs %1.</source>
        <translation>
            <numerusform>Aquesta fila té %n casella, però n’ha de tenir %1.</numerusform>
            <numerusform>Aquesta fila té %n caselles, però n’ha de tenir %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The grid that starts here has %n row(s), and it needs %1.</source>
        <translation>
            <numerusform>La graella que comença aquí té %n fila, però n’ha de tenir %1.</numerusform>
            <numerusform>La graella que comença aquí té %n files, però n’ha de tenir %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The file is nested more than %1 levels deep.</source>
        <translation>El fitxer té més de %1 nivells d’imbricació.</translation>
    </message>
    <message>
        <source>A part of the XML is longer than %L1 bytes.</source>
        <translation>Una part de l’XML té més de %L1 bytes.</translation>
    </message>
    <message>
        <source>The XML is cut short or malformed here.</source>
        <translation>L’XML està tallat o mal format en aquest punt.</translation>
    </message>
    <message>
        <source>Cell %1 is “%2”, which is neither a blank nor one of this board&apos;s %3 digits.</source>
        <translation>La casella %1 conté «%2», que no és ni una casella buida ni cap dels %3 números d’aquest tauler.</translation>
    </message>
    <message>
        <source>The grids that start here have %1 rows between them, and each needs %2. Put an empty line between one and the next.</source>
        <translation>Les graelles que comencen aquí sumen %1 files, però cadascuna en necessita %2. Deixa una línia buida entre l’una i l’altra.</translation>
    </message>
    <message>
        <source>With its empty rows or columns, the grid could lie in more than one place in this table. Put a dot or a 0 in its empty cells.</source>
        <translation>Amb les files o columnes buides, la graella podria ser en més d’un lloc d’aquesta taula. Posa un punt o un 0 a les caselles buides.</translation>
    </message>
    <message numerus="yes">
        <source>Row %1 has %n cell(s), and it needs %2.</source>
        <translation>
            <numerusform>La fila %1 té %n casella, però n’ha de tenir %2.</numerusform>
            <numerusform>La fila %1 té %n caselles, però n’ha de tenir %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>The title or the author was left out, because the file is not in UTF-8. To keep them, save it as UTF-8.</source>
        <translation>S’ha omès el títol o l’autor perquè el fitxer no és en UTF-8. Per conservar-los, desa’l en UTF-8.</translation>
    </message>
    <message>
        <source>A board of %1×%1 is too large. The largest is %2×%2.</source>
        <translation>Un tauler de %1×%1 és massa gran. El més gran és de %2×%2.</translation>
    </message>
    <message>
        <source>This is a samurai, of several grids that overlap. Pas a Pas holds only one grid.</source>
        <translation>Això és un samurai, amb diverses graelles que se superposen. Pas a Pas només admet una graella.</translation>
    </message>
    <message>
        <source>This record has no puzzle that can be read.</source>
        <translation>Aquest registre no té cap sudoku que es pugui llegir.</translation>
    </message>
    <message>
        <source>The puzzle in “%1” cannot be read.</source>
        <translation>El sudoku de «%1» no es pot llegir.</translation>
    </message>
    <message>
        <source>This has a solution, but no puzzle beside it.</source>
        <translation>Aquí hi ha una solució, però cap sudoku al costat.</translation>
    </message>
    <message>
        <source>This has a grid and a mask, and it is not clear which of its digits are given. Save the puzzle with only its givens.</source>
        <translation>Aquí hi ha una graella i una màscara, i no queda clar quins dels seus números són els inicials. Desa el sudoku només amb els números inicials.</translation>
    </message>
    <message>
        <source>This puzzle has a rule or a board, “%1”, that Pas a Pas cannot read.</source>
        <translation>Aquest sudoku té una regla o un tauler, «%1», que Pas a Pas no sap llegir.</translation>
    </message>
    <message>
        <source>These lines could be read as more than one grid. Take away any labels and titles, and put an empty line between one grid and the next.</source>
        <translation>Aquestes línies es poden llegir com a més d’una graella. Treu-ne les etiquetes i els títols, i deixa una línia buida entre una graella i la següent.</translation>
    </message>
    <message>
        <source>A spreadsheet rounded this puzzle to a number, and its digits are lost. Export it again from its source, with the column set to text.</source>
        <translation>Un full de càlcul ha arrodonit aquest sudoku com si fos un nombre, i se n’han perdut els números. Torna’l a exportar des de l’original, amb la columna en format de text.</translation>
    </message>
    <message>
        <source>The setter&apos;s text takes more than %L1 bytes, or there are more than %L2 drawings, or %L3 points in them.</source>
        <translation>El text de l’autor ocupa més de %L1 bytes, o hi ha més de %L2 dibuixos, o més de %L3 punts entre tots.</translation>
    </message>
    <message>
        <source>The puzzle has more than %1 rules.</source>
        <translation>El sudoku té més de %1 regles.</translation>
    </message>
    <message>
        <source>A board of %1×%2 is too large. The largest is %3×%3.</source>
        <translation>Un tauler de %1×%2 és massa gran. El màxim és %3×%3.</translation>
    </message>
</context>
<context>
    <name>ReviewTeller</name>
    <message>
        <source>Single</source>
        <translation>Evident</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Patró</translation>
    </message>
    <message>
        <source>Leap</source>
        <translation>Salt</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>Error</translation>
    </message>
    <message>
        <source>Only a game whose puzzle has one solution, by rules that have all been read, can be reviewed.</source>
        <translation>Només es pot revisar una partida si el sudoku té una sola solució i se n’han llegit totes les regles.</translation>
    </message>
    <message>
        <source>No digit has been written yet.</source>
        <translation>Encara no s’ha escrit cap número.</translation>
    </message>
    <message>
        <source>[row|Singles: {singles}]. [placed|Patterns: {patterns}]. [guess|Leaps: {leaps}]. [clash|Wrong: {wrong}].</source>
        <translation>[row|Evidents: {singles}]. [placed|Patrons: {patterns}]. [guess|Salts: {leaps}]. [clash|Errors: {wrong}].</translation>
    </message>
    <message>
        <source>Your digits called for: {techniques}.</source>
        <translation>Els teus números requerien: {techniques}.</translation>
    </message>
    <message>
        <source>Nothing in it needs a second look.</source>
        <translation>No hi ha res que calgui tornar a mirar.</translation>
    </message>
    <message numerus="yes">
        <source>%n moment(s) are worth a second look.</source>
        <translation>
            <numerusform>Hi ha un moment que val la pena tornar a mirar.</numerusform>
            <numerusform>Hi ha %n moments que val la pena tornar a mirar.</numerusform>
        </translation>
    </message>
    <message>
        <source>{digit} was filled in for you, and followed from a wrong digit.</source>
        <translation>El programa va escriure {digit}, que venia d’un número incorrecte.</translation>
    </message>
    <message>
        <source>{digit} was filled in for you.</source>
        <translation>El programa va escriure {digit}.</translation>
    </message>
    <message>
        <source>{digit} was a single: {techniques}.</source>
        <translation>{digit} era evident: {techniques}.</translation>
    </message>
    <message>
        <source>{digit} followed in a few singles, or from what a hint had struck.</source>
        <translation>{digit} sortia d’unes quantes caselles evidents, o del que havia ratllat una pista.</translation>
    </message>
    <message>
        <source>{digit} followed from: {techniques}.</source>
        <translation>{digit} es deduïa amb: {techniques}.</translation>
    </message>
    <message>
        <source>{digit} was right, but not proved yet: no short reasoning led to it.</source>
        <translation>{digit} era correcte, però encara no estava demostrat: cap raonament curt no hi portava.</translation>
    </message>
    <message>
        <source>You tried {digit} beyond the bookmark, and it was not the one.</source>
        <translation>Vas provar {digit} després del marcador, i no era el bo.</translation>
    </message>
    <message>
        <source>{digit} was wrong, and you undid it.</source>
        <translation>{digit} era incorrecte, i el vas desfer.</translation>
    </message>
    <message>
        <source>{digit} was wrong. It may have followed from an earlier wrong digit.</source>
        <translation>{digit} era incorrecte. Potser venia d’un número incorrecte anterior.</translation>
    </message>
    <message>
        <source>{digit} was wrong.</source>
        <translation>{digit} era incorrecte.</translation>
    </message>
    <message numerus="yes">
        <source>It came after a pause of %n minute(s).</source>
        <translation>
            <numerusform>Abans hi va haver un minut de pausa.</numerusform>
            <numerusform>Abans hi va haver %n minuts de pausa.</numerusform>
        </translation>
    </message>
    <message>
        <source>There was no short step on the board.</source>
        <translation>No hi havia cap pas curt.</translation>
    </message>
    <message>
        <source>A single was there to be seen: {technique}.</source>
        <translation>Hi havia una casella evident: {technique}.</translation>
    </message>
    <message>
        <source>The way to the next digit needed: {technique}.</source>
        <translation>Per arribar al número següent calia: {technique}.</translation>
    </message>
</context>
<context>
    <name>RuleReasons</name>
    <message>
        <source>{other} cannot be {nor digits}.</source>
        <translation>{other} no pot ser {nor digits}.</translation>
    </message>
    <message numerus="yes">
        <source>{anchor} is {own}, so {cells} is at least {limits}.</source>
        <extracomment>{cells} and {limits} are lists of the same length.</extracomment>
        <translation>
            <numerusform>{anchor} és {own}, de manera que {cells} val com a mínim {limits}.</numerusform>
            <numerusform>{anchor} és {own}, de manera que {cells} valen com a mínim {limits}, respectivament.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{anchor} is at least {own}, so {cells} is at least {limits}.</source>
        <translation>
            <numerusform>{anchor} val com a mínim {own}, de manera que {cells} val com a mínim {limits}.</numerusform>
            <numerusform>{anchor} val com a mínim {own}, de manera que {cells} valen com a mínim {limits}, respectivament.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{anchor} is {own}, so {cells} is at most {limits}.</source>
        <translation>
            <numerusform>{anchor} és {own}, de manera que {cells} val com a màxim {limits}.</numerusform>
            <numerusform>{anchor} és {own}, de manera que {cells} valen com a màxim {limits}, respectivament.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{anchor} is at most {own}, so {cells} is at most {limits}.</source>
        <translation>
            <numerusform>{anchor} val com a màxim {own}, de manera que {cells} val com a màxim {limits}.</numerusform>
            <numerusform>{anchor} val com a màxim {own}, de manera que {cells} valen com a màxim {limits}, respectivament.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{across} makes {whole}.</source>
        <extracomment>{whole} reads &quot;1 + 2 = 3&quot;, or just &quot;3&quot;.</extracomment>
        <translation>
            <numerusform>{across} val {whole}.</numerusform>
            <numerusform>{across} sumen {whole}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{across} makes at most {whole}.</source>
        <translation>
            <numerusform>{across} val com a màxim {whole}.</numerusform>
            <numerusform>{across} sumen com a màxim {whole}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{across} makes at least {whole}.</source>
        <translation>
            <numerusform>{across} val com a mínim {whole}.</numerusform>
            <numerusform>{across} sumen com a mínim {whole}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{others} makes at least {addition}, so {cells} is at most {limit}.</source>
        <translation>
            <numerusform>{others} val com a mínim {addition}, de manera que {cells} val com a màxim {limit}.</numerusform>
            <numerusform>{others} sumen com a mínim {addition}, de manera que {cells} val com a màxim {limit}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{others} makes at most {addition}, so {cells} is at least {limit}.</source>
        <translation>
            <numerusform>{others} val com a màxim {addition}, de manera que {cells} val com a mínim {limit}.</numerusform>
            <numerusform>{others} sumen com a màxim {addition}, de manera que {cells} val com a mínim {limit}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each of {cells} is at most {limit}, as the other cell(s) make at least {addition}.</source>
        <translation>
            <numerusform>{cells} valen com a màxim {limit} cadascuna, perquè l’altra val com a mínim {addition}.</numerusform>
            <numerusform>{cells} valen com a màxim {limit} cadascuna, perquè les altres sumen com a mínim {addition}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each of {cells} is at least {limit}, as the other cell(s) make at most {addition}.</source>
        <translation>
            <numerusform>{cells} valen com a mínim {limit} cadascuna, perquè l’altra val com a màxim {addition}.</numerusform>
            <numerusform>{cells} valen com a mínim {limit} cadascuna, perquè les altres sumen com a màxim {addition}.</numerusform>
        </translation>
    </message>
    <message>
        <source>That is {equation}.</source>
        <extracomment>{equation} reads &quot;2 + A1 + 3 = 9&quot;.</extracomment>
        <translation>És a dir, {equation}.</translation>
    </message>
    <message>
        <source>With the candidates shown, no such set has {nor the digits}.</source>
        <translation>Amb els candidats que es veuen, cap combinació així no té {nor the digits}.</translation>
    </message>
    <message>
        <source>With the candidates shown, they can only be {or sets}.</source>
        <extracomment>{sets} reads &quot;3-4-5 or 4-5-6&quot;.</extracomment>
        <translation>Amb els candidats que es veuen, només poden tenir {or sets}.</translation>
    </message>
    <message>
        <source>There {the digit} fits only in {cells}.</source>
        <translation>Entre aquestes caselles, {the digit} només pot anar a {cells}.</translation>
    </message>
    <message>
        <source>Only {cells} can take {the digits}, and all of them are needed.</source>
        <translation>Només {cells} admeten {the digits}, i no sobra cap casella.</translation>
    </message>
    <message>
        <source>Neither end is below {lowest} or above {highest}.</source>
        <translation>Cap extrem no és més petit que {lowest} ni més gran que {highest}.</translation>
    </message>
    <message>
        <source>In that order, {cells} can only be {or ways}.</source>
        <extracomment>{ways} reads &quot;1-2-3 or 2-1-3&quot;.</extracomment>
        <translation>En aquest ordre, {cells} només poden ser {or ways}.</translation>
    </message>
    <message>
        <source>That [clash|breaks the rule].</source>
        <translation>Això [clash|incompleix la regla].</translation>
    </message>
    <message numerus="yes">
        <source>The rule would allow {or digits} too, but {cell} has no such candidate.</source>
        <translation>
            <numerusform>La regla també permetria {or the digits}, però no és candidat a {cell}.</numerusform>
            <numerusform>La regla també permetria {or the digits}, però cap d’aquests no és candidat a {cell}.</numerusform>
        </translation>
    </message>
    <message>
        <source>No digit is half or double {nor the digits}.</source>
        <translation>Cap número no és la meitat ni el doble {of nor digits}.</translation>
    </message>
    <message>
        <source>No digit is that far from {nor the digits}.</source>
        <translation>Cap número no és tan lluny {of nor digits}.</translation>
    </message>
    <message>
        <source>No other digit makes that total with {nor the digits}.</source>
        <translation>Cap altre número no fa aquesta suma amb {nor the digits}.</translation>
    </message>
    <message>
        <source>No digit is in that relation to {nor the digits}.</source>
        <translation>Cap número no té aquesta relació amb {nor the digits}.</translation>
    </message>
    <message>
        <source>If {or cells} were {or digits}, the other would have to repeat it.</source>
        <translation>Si {or cells} fos {or digits}, l’altra hauria de repetir el número.</translation>
    </message>
    <message>
        <source>If {or cells} were {or digits}, the other would have to be {or partners}, and neither can.</source>
        <translation>Si {or cells} fos {or digits}, l’altra hauria de ser {or partners}, i cap de les dues no ho pot ser.</translation>
    </message>
    <message>
        <source>{others} counts for at least {addition}, so {cells} is at most {limit}.</source>
        <translation>{others} aporta com a mínim {addition}, de manera que {cells} val com a màxim {limit}.</translation>
    </message>
    <message>
        <source>{others} counts for at most {addition}, so {cells} is at least {limit}.</source>
        <translation>{others} aporta com a màxim {addition}, de manera que {cells} val com a mínim {limit}.</translation>
    </message>
    <message>
        <source>They need {the digit}, and it fits only in {cell}.</source>
        <translation>Hi ha d’haver {the digit}, que només pot anar a {cell}.</translation>
    </message>
    <message>
        <source>As {inner} is less than {end}, so is all the line, and {other} is the least.</source>
        <translation>Com que {inner} val menys que {end}, tota la línia també, i {other} té el número més petit.</translation>
    </message>
    <message>
        <source>As {inner} is greater than {end}, so is all the line, and {other} is the greatest.</source>
        <translation>Com que {inner} val més que {end}, tota la línia també, i {other} té el número més gran.</translation>
    </message>
    <message>
        <source>If {cell} were {or close}, no candidate of {other} would be far enough from it.</source>
        <translation>Si {cell} fos {or close}, cap candidat {of other} no en quedaria prou lluny.</translation>
    </message>
    <message>
        <source>If {cell} were {or crowding}, {or crowded} could not keep the rule.</source>
        <translation>Si {cell} fos {or crowding}, {or crowded} no podria complir la regla.</translation>
    </message>
    <message>
        <source>If {cell} were {or crowding}, {or crowded} could not keep the rule, whatever {other} is.</source>
        <translation>Si {cell} fos {or crowding}, {or crowded} no podria complir la regla, valgués el que valgués {other}.</translation>
    </message>
    <message>
        <source>With {or the digits} on the line, the diamonds would be both above it or both below, and could not differ by that much.</source>
        <translation>Amb {or the digits} a la línia, els rombes haurien de ser tots dos més grans o tots dos més petits, i no podrien diferir tant.</translation>
    </message>
    <message numerus="yes">
        <source>{cells} is {digits}</source>
        <extracomment>Clauses of a sentence.</extracomment>
        <translation>
            <numerusform>{cells} és {digits}</numerusform>
            <numerusform>{cells} són {digits}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{cells} cannot be {nor digits}</source>
        <translation>
            <numerusform>{cells} no pot ser {nor digits}</numerusform>
            <numerusform>{cells} no poden ser {nor digits}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{cells} can only be {or digits}</source>
        <translation>
            <numerusform>{cells} només pot ser {or digits}</numerusform>
            <numerusform>{cells} només poden ser {or digits}</numerusform>
        </translation>
    </message>
    <message>
        <source>With the candidates shown, the only way is {way}.</source>
        <extracomment>{way} reads &quot;A1 = 5 and A2 = 3&quot;.</extracomment>
        <translation>Amb els candidats que es veuen, l’única possibilitat és {way}.</translation>
    </message>
    <message>
        <source>{or the digits} in {or cells}</source>
        <extracomment>An item of a list.</extracomment>
        <translation>{or the digits} a {or cells}</translation>
    </message>
    <message>
        <source>With {or tries}, the line could not be filled without repeating a digit.</source>
        <translation>Amb {or tries}, la línia no es podria omplir sense repetir algun número.</translation>
    </message>
    <message>
        <source>With {or tries}, the candidates of the other cells could not keep the rule.</source>
        <translation>Amb {or tries}, els candidats de les altres caselles no permetrien complir la regla.</translation>
    </message>
    <message>
        <source>Counting up from {the own} in {anchor}, [clash|{cell} would have to be at least {least}], which it cannot.</source>
        <translation>Si comptem a partir {of own} {of anchor}, [clash|{cell} hauria de valer com a mínim {least}], i no és possible.</translation>
    </message>
    <message numerus="yes">
        <source>But [clash|{across} makes at most {whole}].</source>
        <translation>
            <numerusform>Però [clash|{across} val com a màxim {whole}].</numerusform>
            <numerusform>Però [clash|{across} sumen com a màxim {whole}].</numerusform>
        </translation>
    </message>
    <message>
        <source>[clash|The candidates that are left cannot keep the rule].</source>
        <translation>[clash|Amb els candidats que queden no es pot complir la regla].</translation>
    </message>
    <message>
        <source>The count skips {the digits}, which {other} cannot be.</source>
        <translation>En comptar ens saltem {the digits}, que {other} no admet.</translation>
    </message>
    <message>
        <source>Of those digits, {cell} has only {the digit} left.</source>
        <translation>D’aquests números, a {cell} només hi pot anar {the digit}.</translation>
    </message>
    <message>
        <source>The other {digit} fits only in {cells}.</source>
        <translation>L’altre {digit} només pot anar a {cells}.</translation>
    </message>
    <message>
        <source>Those digits leave no room there for any other.</source>
        <translation>Els números del cercle no deixen lloc per a cap altre.</translation>
    </message>
    <message>
        <source>With {or tries}, the two conditions could not both be met.</source>
        <extracomment>{tries} reads &quot;the 5 in A1&quot;.</extracomment>
        <translation>Amb {or tries}, no es podrien complir totes dues condicions.</translation>
    </message>
    <message>
        <source>That leaves at most {side} for the side with {own}.</source>
        <translation>Això deixa com a màxim {side} per al costat que conté {own}.</translation>
    </message>
    <message>
        <source>That asks at least {side} of the side with {own}.</source>
        <translation>Això obliga el costat que conté {own} a sumar com a mínim {side}.</translation>
    </message>
    <message>
        <source>If {cell} were {digit}, {partner} would be {needed}, but {house} already has its {needed}.</source>
        <translation>Si {cell} fos {digit}, {partner} seria {needed}, però {house} ja té {the needed}.</translation>
    </message>
    <message>
        <source>Their candidates show which digit can go where.</source>
        <translation>Els candidats mostren on pot anar cada número.</translation>
    </message>
    <message>
        <source>So {cells} must make {rest}.</source>
        <translation>Per tant, {cells} han de sumar {rest}.</translation>
    </message>
    <message>
        <source>With different digits, {rest} can only be {or sets}.</source>
        <extracomment>{or sets} reads &quot;1 + 4 or 2 + 3&quot;.</extracomment>
        <translation>Amb números diferents, {rest} només s’obté amb {or sets}.</translation>
    </message>
    <message>
        <source>None of those cells can be {nor taken}, so they can make {rest} only as {or sets}.</source>
        <translation>Com que cap d’aquestes caselles no pot ser {nor taken}, només poden sumar {rest} amb {or sets}.</translation>
    </message>
    <message>
        <source>With the candidates shown, {rest} can only be {or sets}.</source>
        <translation>Amb els candidats que es veuen, {rest} només s’obté amb {or sets}.</translation>
    </message>
    <message>
        <source>If {or cells} were {or digits}, the other cells would have to make {or rests}, and their candidates do not allow it.</source>
        <translation>Si {or cells} fos {or digits}, les altres caselles haurien de sumar {or rests}, i els seus candidats no ho permeten.</translation>
    </message>
    <message>
        <source>Without {the digit}, the candidates shown cannot make {rest}.</source>
        <translation>Sense {the digit}, els candidats que es veuen no poden sumar {rest}.</translation>
    </message>
    <message>
        <source>Without {the digit}, those cells would make at least {addition}.</source>
        <translation>Sense {the digit}, aquestes caselles sumarien com a mínim {addition}.</translation>
    </message>
    <message>
        <source>Without {the digit}, those cells would make at most {addition}.</source>
        <translation>Sense {the digit}, aquestes caselles sumarien com a màxim {addition}.</translation>
    </message>
    <message>
        <source>But [clash|its digits add up to {used}].</source>
        <translation>Però [clash|els números que hi ha sumen {used}].</translation>
    </message>
    <message>
        <source>But [clash|its digits already add up to {used}], and not every cell is filled.</source>
        <translation>Però [clash|els números que hi ha ja sumen {used}] i encara queda alguna casella buida.</translation>
    </message>
    <message>
        <source>But [clash|{cells} cannot be {rest}].</source>
        <translation>Però [clash|{cells} no pot ser {rest}].</translation>
    </message>
    <message>
        <source>But [clash|the candidates left in {cells} cannot make that].</source>
        <translation>Però [clash|els candidats que queden a {cells} no ho permeten].</translation>
    </message>
    <message>
        <source>Take {cause}.</source>
        <translation>Partim del cas {cause}.</translation>
    </message>
    <message>
        <source>They must still grow between cells that see each other.</source>
        <translation>Tot i així, si dues caselles es veuen, el número ha de créixer de l’una a l’altra.</translation>
    </message>
    <message>
        <source>{own} can be {or all}, and {theirs} can be {or ways}. No digit can repeat {common}, and with {or lost} every one of those would repeat one.</source>
        <extracomment>{common} reads &quot;in row A&quot;, and each list of sets &quot;1 + 4 or 2 + 3&quot;.</extracomment>
        <translation>{own} poden ser {or all}. {theirs} poden ser {or ways}. Si les primeres fossin {or lost}, sempre es repetiria algun número {common}.</translation>
    </message>
    <message>
        <source>That leaves {or left} for {own}.</source>
        <translation>Per a {own} només queda {or left}.</translation>
    </message>
    <message>
        <source>They need {the digits}, which fit only in {cells}.</source>
        <translation>Hi ha d’haver {the digits}, que només poden anar a {cells}.</translation>
    </message>
    <message>
        <source>Try it with no {digit} in {or holders}.</source>
        <translation>Provem-ho sense cap {digit} a {nor holders}.</translation>
    </message>
    <message numerus="yes">
        <source>But {cells} makes [clash|at least {addition}].</source>
        <translation>
            <numerusform>Però {cells} val [clash|com a mínim {addition}].</numerusform>
            <numerusform>Però {cells} sumen [clash|com a mínim {addition}].</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>But {cells} makes [clash|at most {addition}].</source>
        <translation>
            <numerusform>Però {cells} val [clash|com a màxim {addition}].</numerusform>
            <numerusform>Però {cells} sumen [clash|com a màxim {addition}].</numerusform>
        </translation>
    </message>
    <message>
        <source>With {or the digits} in {or cells}, the other cells could not take the rest.</source>
        <translation>Amb {or the digits} a {or cells}, les altres caselles no podrien tenir la resta.</translation>
    </message>
    <message>
        <source>With the candidates shown, {cells} can only be {or sets}.</source>
        <translation>Amb els candidats que es mostren, {cells} només poden ser {or sets}.</translation>
    </message>
    <message>
        <source>But every way to make {rest} has {or the taken}, and [clash|none of {cells} can take that].</source>
        <translation>Però totes les maneres de sumar {rest} tenen {or the taken}, i [clash|això no cap a {nor cells}].</translation>
    </message>
    <message>
        <source>But [clash|nothing is left for {cells}].</source>
        <translation>Però [clash|no queda res per a {cells}].</translation>
    </message>
    <message>
        <source>If {or cells} were {or digits}, {other} would have to be {or partners}, which it cannot.</source>
        <translation>Si {or cells} fos {or digits}, {other} hauria de ser {or partners}, però no ho pot ser.</translation>
    </message>
    <message>
        <source>If {or cells} were {or digits}, {other} could not be {nor own}, and it has nothing else.</source>
        <translation>Si {or cells} fos {or digits}, {other} no podria ser {nor own}, i no té cap altre candidat.</translation>
    </message>
</context>
<context>
    <name>RuleTeller</name>
    <message>
        <source>{in house}, {the digit} can only go in {or cells}.</source>
        <translation>{in house}, {the digit} només pot anar a {or cells}.</translation>
    </message>
    <message>
        <source>{cell} can only be {or digits}.</source>
        <translation>{cell} només pot ser {or digits}.</translation>
    </message>
    <message>
        <source>If {cell} is {digit}, it is not {other}.</source>
        <translation>Si {cell} és {digit}, no és {other}.</translation>
    </message>
    <message>
        <source>So {cause} would force {via}, and {struck} would repeat it {common}.</source>
        <translation>Per tant, {cause} implicaria {via}, i {struck} el repetiria {common}.</translation>
    </message>
    <message>
        <source>So {cause} and {struck} cannot both hold.</source>
        <translation>Per tant, {cause} i {struck} són incompatibles.</translation>
    </message>
    <message>
        <source>Wherever {the digit} goes, it ends the same way.</source>
        <translation>Vagi on vagi {the digit}, el resultat és el mateix.</translation>
    </message>
    <message>
        <source>Look at the places left for {the digit} {in house}.</source>
        <translation>Mira on pot anar encara {the digit} {in house}.</translation>
    </message>
    <message>
        <source>Look at the shaded cells.</source>
        <translation>Mira les caselles ombrejades.</translation>
    </message>
    <message>
        <source>Try it in each. What does it rule out every time?</source>
        <translation>Prova’l a cada lloc. Què descarta en tots els casos?</translation>
    </message>
    <message>
        <source>Which digit is among them however they are filled?</source>
        <translation>Quin número hi surt sempre, s’omplin com s’omplin?</translation>
    </message>
    <message>
        <source>What does that leave for {cell}?</source>
        <translation>Què queda llavors per a {cell}?</translation>
    </message>
    <message>
        <source>The same goes for {cells}.</source>
        <translation>El mateix val per a {cells}.</translation>
    </message>
    <message>
        <source>If {cell} is {digit}, {target} is not, as it cannot repeat {common}.</source>
        <translation>Si {cell} és {digit}, {target} no ho és, perquè el número no es pot repetir {common}.</translation>
    </message>
    <message>
        <source>With {used} already placed, {rest} is left for {open}.</source>
        <translation>Un cop restat el que ja hi ha ({used}), queda {rest} per a {open}.</translation>
    </message>
    <message>
        <source>Likewise, {the digits} must go in {or places}.</source>
        <translation>De la mateixa manera, cal posar {the digits} a {or places}.</translation>
    </message>
    <message numerus="yes">
        <source>However they are filled, {the digits} is in {or places}.</source>
        <translation>
            <numerusform>S’omplin com s’omplin, {the digits} és a {or places}.</numerusform>
            <numerusform>S’omplin com s’omplin, {the digits} són a {or places}.</numerusform>
        </translation>
    </message>
    <message>
        <source>So {places} hold {the digits} between them.</source>
        <translation>Per tant, {places} han de contenir {the digits}.</translation>
    </message>
    <message>
        <source>So {the digits} must go in {or places}.</source>
        <translation>Per tant, cal posar {the digits} a {or places}.</translation>
    </message>
    <message>
        <source>Look at {sum}, and at what it must add up to.</source>
        <translation>Mira {sum} i fixa’t en el seu total.</translation>
    </message>
    <message>
        <source>What must {open} be, for the total to come out right?</source>
        <translation>Quant ha de valer {open} perquè surti el total?</translation>
    </message>
    <message>
        <source>List the ways to make it. Which of them would leave {theirs} no way to make their own total?</source>
        <translation>Escriu les combinacions possibles. Quines impedirien que {theirs} sumessin el seu total?</translation>
    </message>
    <message>
        <source>List the ways to make it. Which digits does none of them use, and which do all of them use?</source>
        <translation>Fes una llista de les maneres d’obtenir la suma. Quins números no surten a cap i quins surten a totes?</translation>
    </message>
    <message>
        <source>Likewise, {cause} would force {via}.</source>
        <extracomment>{cause}, {via} and {struck} read &quot;A1 = 5&quot;, and {common} &quot;in row A&quot;.</extracomment>
        <translation>De la mateixa manera, {cause} implicaria {via}.</translation>
    </message>
    <message>
        <source>So {cause} would force {via}.</source>
        <translation>Per tant, {cause} implicaria {via}.</translation>
    </message>
    <message>
        <source>Likewise, {cause} would force {via}, and {struck} would repeat it {common}.</source>
        <translation>De la mateixa manera, {cause} implicaria {via}, i {struck} el repetiria {common}.</translation>
    </message>
    <message>
        <source>Likewise, {cause} and {struck} cannot both hold.</source>
        <translation>De la mateixa manera, {cause} i {struck} són incompatibles.</translation>
    </message>
    <message>
        <source>Wherever {the digit} goes, {or holders} is then {other}.</source>
        <translation>Vagi on vagi {the digit}, {or holders} ha de ser {other}.</translation>
    </message>
    <message>
        <source>That fails in the same way.</source>
        <translation>Això falla de la mateixa manera.</translation>
    </message>
    <message>
        <source>With {both}, too little would be left for {cells}.</source>
        <extracomment>{both} reads &quot;A1 = 5 and A2 = 3&quot;.</extracomment>
        <translation>Amb {both}, no en quedaria prou per a {cells}.</translation>
    </message>
    <message numerus="yes">
        <source>With {both}, {cells} would have to be {rest}, which it cannot.</source>
        <translation>
            <numerusform>Amb {both}, {cells} hauria de ser {rest}, però no ho pot ser.</numerusform>
            <numerusform>Amb {both}, {cells} haurien de sumar {rest}, però no poden.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SafeFile</name>
    <message>
        <source>The disk is full.</source>
        <translation>El disc és ple.</translation>
    </message>
    <message>
        <source>The folder is read-only.</source>
        <translation>La carpeta és només de lectura.</translation>
    </message>
    <message>
        <source>The system says: %1</source>
        <extracomment>%1 is the operating system&apos;s message.</extracomment>
        <translation>El sistema diu: %1</translation>
    </message>
    <message>
        <source>The folder does not exist.</source>
        <translation>La carpeta no existeix.</translation>
    </message>
    <message>
        <source>Another program has the file open.</source>
        <translation>Un altre programa té el fitxer obert.</translation>
    </message>
</context>
<context>
    <name>SavedGame</name>
    <message>
        <source>Its move %L1 is not valid.</source>
        <translation>La jugada %L1 no és vàlida.</translation>
    </message>
    <message>
        <source>It is a backup. To restore it, choose Backup in the Game menu.</source>
        <translation>És una còpia de seguretat. Per restaurar-la, tria «Còpia de seguretat» al menú Joc.</translation>
    </message>
</context>
<context>
    <name>ScanGuidance</name>
    <message>
        <source>Drag the four circles onto the corners of the grid, and choose Read it. With the keys, Space takes the next circle and the arrows move it.</source>
        <translation>Arrossega els quatre cercles fins a les cantonades de la graella i tria «Llegeix-lo». Amb el teclat, Espai agafa el cercle següent i les fletxes el mouen.</translation>
    </message>
    <message>
        <source>Compare the board with the picture.</source>
        <translation>Compara la graella amb la imatge.</translation>
    </message>
    <message numerus="yes">
        <source>Check the %n framed cell(s); Tab goes to the next.</source>
        <translation>
            <numerusform>La casella emmarcada ha costat de llegir: comprova-la.</numerusform>
            <numerusform>Les %n caselles emmarcades han costat de llegir: comprova-les. Tab passa a la següent.</numerusform>
        </translation>
    </message>
    <message>
        <source>Together, the totals are %1 too high.</source>
        <translation>Tots junts, els totals sumen %1 de més.</translation>
    </message>
    <message>
        <source>Together, the totals are %1 too low.</source>
        <translation>Tots junts, els totals sumen %1 de menys.</translation>
    </message>
    <message>
        <source>A cage has no total.</source>
        <translation>Hi ha una gàbia sense total.</translation>
    </message>
    <message>
        <source>To correct a total, click its cage and type it. To correct a cage, drag over all its cells, or select them with Shift and the arrows.</source>
        <translation>Per corregir un total, fes clic a la seva gàbia i escriu-lo. Per corregir una gàbia, arrossega per damunt de totes les seves caselles, o selecciona-les amb Maj i les fletxes.</translation>
    </message>
    <message>
        <source>Each cell shows the number of its region. Type another, or drag from the right region into the cell. A number that is not in use begins a new region.</source>
        <translation>Cada casella mostra el número de la seva regió. Escriu-ne un altre, o arrossega des de la regió correcta fins a la casella. Un número que no es fa servir comença una regió nova.</translation>
    </message>
    <message>
        <source>Printed digits are bold, and yours blue. Type to correct one, or press G to switch it between printed and yours.</source>
        <translation>Els números impresos van en negreta, i els teus, en blau. Per corregir-ne un, escriu-hi a sobre; prem G si n’hi ha un d’imprès que surt com a teu, o a l’inrevés.</translation>
    </message>
    <message>
        <source>To correct a cage or its total, choose Cages.</source>
        <translation>Per corregir una gàbia o el seu total, tria Gàbies.</translation>
    </message>
    <message>
        <source>To correct a region, choose Regions.</source>
        <translation>Per corregir una regió, tria Regions.</translation>
    </message>
    <message>
        <source>Notes written by hand are not read.</source>
        <translation>Les anotacions fetes a mà no es llegeixen.</translation>
    </message>
    <message>
        <source>Here 10 is written A, 11 is B, and so on.</source>
        <translation>Aquí el 10 s’escriu A, l’11 és B, i així successivament.</translation>
    </message>
    <message>
        <source>The picture’s 0 is written %1 here.</source>
        <translation>El 0 de la imatge aquí s’escriu %1.</translation>
    </message>
    <message>
        <source>The picture’s A is written 1 here, its B is 2, and so on.</source>
        <translation>La A de la imatge aquí s’escriu 1, la B és 2, i així successivament.</translation>
    </message>
</context>
<context>
    <name>Scanner</name>
    <message>
        <source>The picture is damaged or cut short.</source>
        <translation>La imatge està malmesa o incompleta.</translation>
    </message>
    <message>
        <source>The picture has more than %1 megapixels. Crop it to the puzzle, or make it smaller.</source>
        <translation>La imatge té més de %1 megapíxels. Retalla-la al voltant del sudoku o redueix-la.</translation>
    </message>
    <message>
        <source>This copy of Pas a Pas has no reader of pictures. Type the digits, with a dot for each blank.</source>
        <translation>Aquesta còpia de Pas a Pas no té lector d’imatges. Escriu els números, amb un punt per a cada casella buida.</translation>
    </message>
    <message>
        <source>The file is larger than %1 MB, which is the most for a picture.</source>
        <translation>El fitxer passa de %1 MB, que és el màxim per a una imatge.</translation>
    </message>
    <message>
        <source>The PDF is damaged, or needs a password.</source>
        <translation>El PDF està malmès o demana una contrasenya.</translation>
    </message>
    <message>
        <source>The PDF has more than %1 pages. Save the page that you want by itself.</source>
        <translation>El PDF té més de %1 pàgines. Desa a part la pàgina que vols.</translation>
    </message>
    <message>
        <source>This copy of Pas a Pas cannot read a PDF. Take a screenshot of the puzzle, and paste that.</source>
        <translation>Aquesta còpia de Pas a Pas no pot llegir un PDF. Fes una captura de pantalla del sudoku i enganxa-la.</translation>
    </message>
    <message>
        <source>No sudoku was found in the picture.</source>
        <translation>No s’ha trobat cap sudoku a la imatge.</translation>
    </message>
    <message>
        <source>This puzzle has marks or rules that cannot be read from a picture, such as lines, dots or clues outside the grid.</source>
        <translation>Aquest sudoku té marques o regles que no es poden llegir d’una imatge, com ara línies, punts o indicacions fora de la graella.</translation>
    </message>
</context>
<context>
    <name>Screens</name>
    <message>
        <source>To remember</source>
        <translation>Per recordar</translation>
    </message>
    <message>
        <source>Its name: %1</source>
        <extracomment>%1 is a technique.</extracomment>
        <translation>Se’n diu: %1</translation>
    </message>
    <message>
        <source>The list beside the title has more of this family: {others}.</source>
        <translation>A la llista del costat del títol n’hi ha més d’aquesta família: {others}.</translation>
    </message>
    <message>
        <source>Other rules are of the same family.</source>
        <translation>Hi ha altres regles de la mateixa família.</translation>
    </message>
</context>
<context>
    <name>SetPictures</name>
    <message>
        <source>B</source>
        <comment>the set of digits missing from a box</comment>
        <translation>B</translation>
    </message>
    <message>
        <source>R</source>
        <comment>the set of digits missing from a row</comment>
        <translation>F</translation>
    </message>
    <message>
        <source>C</source>
        <comment>the set of digits missing from a column</comment>
        <translation>C</translation>
    </message>
    <message>
        <source>D</source>
        <comment>the set of digits missing from a diagonal</comment>
        <translation>D</translation>
    </message>
    <message>
        <source>S</source>
        <comment>the set of digits missing from a magic square</comment>
        <translation>Q</translation>
    </message>
    <message>
        <source>E</source>
        <comment>the set of digits missing from an extra region</comment>
        <translation>E</translation>
    </message>
    <message>
        <source>G</source>
        <comment>the set of digits missing from a disjoint group</comment>
        <translation>G</translation>
    </message>
    <message>
        <source>missing {in house}</source>
        <extracomment>Labels a set of digits in a picture.</extracomment>
        <translation>falten {in house}</translation>
    </message>
    <message>
        <source>the empty set</source>
        <extracomment>Labels the digits that several sets share, after &quot;B ∩ R ∩ C&quot;.</extracomment>
        <translation>el conjunt buit</translation>
    </message>
    <message>
        <source>intersection</source>
        <translation>intersecció</translation>
    </message>
    <message>
        <source>union</source>
        <extracomment>Labels the digits that are in any of several cells&apos; sets.</extracomment>
        <translation>unió</translation>
    </message>
    <message>
        <source>union of the others</source>
        <translation>unió dels altres</translation>
    </message>
    <message>
        <source>candidates {of cell}</source>
        <extracomment>Labels a cell&apos;s set of digits in a picture.</extracomment>
        <translation>candidats {of cell}</translation>
    </message>
    <message>
        <source>difference</source>
        <extracomment>Labels the digits that one set has and another lacks.</extracomment>
        <translation>diferència</translation>
    </message>
</context>
<context>
    <name>SetsExercise</name>
    <message>
        <source>For each framed cell, write between the braces the sets of missing digits.</source>
        <translation>Per a cada casella emmarcada, escriu entre les claus els conjunts dels números que falten.</translation>
    </message>
    <message>
        <source>Then write their intersection (∩): the digits that are in all of them.</source>
        <translation>Després escriu-ne la intersecció (∩): els números que són a tots els conjunts.</translation>
    </message>
    <message>
        <source>If the intersection has just one digit, write it in the cell.</source>
        <translation>Si la intersecció només té un número, escriu-lo a la casella.</translation>
    </message>
    <message>
        <source>No digit fits in {cell}</source>
        <translation>No queda cap número per a {cell}</translation>
    </message>
    <message>
        <source>{cell} is {digits}</source>
        <translation>{cell} és {digits}</translation>
    </message>
    <message>
        <source>{cell} can be {or digits}: these sets do not decide it</source>
        <translation>{cell} pot ser {or digits}: aquests conjunts no ho decideixen</translation>
    </message>
    <message>
        <source>Cell {cell}</source>
        <translation>Casella {cell}</translation>
    </message>
    <message>
        <source>Put each digit of the sets in its part of the circles.</source>
        <translation>Posa cada número dels conjunts a la part dels cercles que li correspon.</translation>
    </message>
</context>
<context>
    <name>SetterTeller</name>
    <message>
        <source>Transpose the grid, so that its rows become columns.</source>
        <translation>Transposa la graella, de manera que les files passin a ser columnes.</translation>
    </message>
    <message>
        <source>Put the rows in the order {list}.</source>
        <translation>Posa les files en l’ordre {list}.</translation>
    </message>
    <message>
        <source>Put the columns in the order {list}.</source>
        <translation>Posa les columnes en l’ordre {list}.</translation>
    </message>
    <message>
        <source>Rename the digits: {list}.</source>
        <translation>Canvia els números: {list}.</translation>
    </message>
    <message>
        <source>Nothing needs to change.</source>
        <translation>No cal canviar res.</translation>
    </message>
    <message>
        <source>None is, and that is why the puzzle has more than one solution.</source>
        <translation>Cap no en porta, i per això el sudoku té més d’una solució.</translation>
    </message>
    <message>
        <source>The puzzle gives {hits}.</source>
        <translation>El sudoku dona {hits}.</translation>
    </message>
    <message>
        <source>No given hits this set</source>
        <translation>Cap número inicial no toca aquest conjunt</translation>
    </message>
    <message>
        <source>An unavoidable set</source>
        <translation>Un conjunt inevitable</translation>
    </message>
    <message numerus="yes">
        <source>[guess|These %n cell(s)] can be filled in two ways that keep every rule, so one of them must be a given.</source>
        <translation>
            <numerusform>[guess|Aquesta casella] es pot omplir de dues maneres que compleixen totes les regles; per tant, ha de portar un número inicial.</numerusform>
            <numerusform>[guess|Aquestes %n caselles] es poden omplir de dues maneres que compleixen totes les regles; per tant, una ha de portar un número inicial.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) from {first}: not hit</source>
        <translation>
            <numerusform>%n casella, la primera {first}: sense tocar</numerusform>
            <numerusform>%n caselles, la primera {first}: sense tocar</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) from {first}: hit by {hits}</source>
        <translation>
            <numerusform>%n casella, la primera {first}: tocat per {hits}</numerusform>
            <numerusform>%n caselles, la primera {first}: tocat per {hits}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Is there a puzzle of %n given(s)?</source>
        <translation>
            <numerusform>N’hi ha prou amb un número inicial?</numerusform>
            <numerusform>N’hi ha prou amb %n números inicials?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This solution has %n unavoidable set(s), and the givens must hit every one. We begin with as few givens as can be.</source>
        <translation>
            <numerusform>Aquesta solució té un conjunt inevitable i els números inicials l’han de tocar. Comencem amb el mínim possible de números inicials.</numerusform>
            <numerusform>Aquesta solució té %n conjunts inevitables i els números inicials els han de tocar tots. Comencem amb el mínim possible de números inicials.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every way has failed, so we start again and allow one given more.</source>
        <translation>Tots els intents han fallat; per tant, tornem a començar amb un número inicial més.</translation>
    </message>
    <message>
        <source>Of the sets not yet hit, [guess|this one] has the fewest cells left to try. One of them must be a given.</source>
        <translation>Dels conjunts que falta tocar, [guess|aquest] és el que té menys caselles per provar. Una ha de portar un número inicial.</translation>
    </message>
    <message>
        <source>We give {cell} instead. A cell that has been tried stays crossed out, so no choice is looked at twice.</source>
        <translation>Ara posem un número inicial a {cell}. Les caselles ja provades queden ratllades per no repetir cap tria.</translation>
    </message>
    <message>
        <source>We give {cell}, which hits every set that it belongs to.</source>
        <translation>Posem un número inicial a {cell}, que toca tots els conjunts als quals pertany.</translation>
    </message>
    <message>
        <source>A set is still not hit, and there is no given left to hit it.</source>
        <translation>Encara falta tocar un conjunt i ja no ens queda cap número inicial.</translation>
    </message>
    <message numerus="yes">
        <source>These %n set(s) share no cell, so each needs a given of its own. That is one more than we have left.</source>
        <translation>
            <numerusform>Aquest conjunt necessita un número inicial propi. En cal un més dels que ens queden.</numerusform>
            <numerusform>Aquests %n conjunts no comparteixen cap casella, de manera que cadascun necessita un número inicial propi. En cal un més dels que ens queden.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every cell of [guess|this set] has been tried already, so nothing can hit it.</source>
        <translation>Ja hem provat totes les caselles d’[guess|aquest conjunt], de manera que res no el pot tocar.</translation>
    </message>
    <message numerus="yes">
        <source>It takes %n given(s)</source>
        <translation>
            <numerusform>Cal un número inicial</numerusform>
            <numerusform>Calen %n números inicials</numerusform>
        </translation>
    </message>
    <message>
        <source>Every set is hit, so these givens leave one solution. We have seen that fewer cannot.</source>
        <translation>Tots els conjunts estan tocats, de manera que aquests números inicials deixen una sola solució. Ja hem vist que amb menys no n’hi ha prou.</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>S’està buscant…</translation>
    </message>
    <message numerus="yes">
        <source>%1% done, %2 found, about %Ln second(s) to go.</source>
        <translation>
            <numerusform>%1 % fet; trobats: %2; falta més o menys un segon.</numerusform>
            <numerusform>%1 % fet; trobats: %2; falten uns %Ln segons.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1% done, %2 found, about %Ln minute(s) to go.</source>
        <translation>
            <numerusform>%1 % fet; trobats: %2; falta més o menys un minut.</numerusform>
            <numerusform>%1 % fet; trobats: %2; falten uns %Ln minuts.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1% done, %2 found, about %Ln hour(s) to go.</source>
        <translation>
            <numerusform>%1 % fet; trobats: %2; falta més o menys una hora.</numerusform>
            <numerusform>%1 % fet; trobats: %2; falten unes %Ln hores.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SightReasons</name>
    <message>
        <source>too many are seen: {seen}</source>
        <translation>se’n veuen massa: {seen}</translation>
    </message>
    <message>
        <source>too few can be seen: only {cells}</source>
        <translation>no se’n poden veure prou: només {cells}</translation>
    </message>
    <message>
        <source>too few can be seen: only {near}, and further back {the digits}</source>
        <translation>no se’n poden veure prou: només {near} i, més enrere, {the digits}</translation>
    </message>
    <message>
        <source>the other cells cannot all be filled</source>
        <translation>no es poden omplir totes les altres caselles</translation>
    </message>
    <message>
        <source>the number seen can only be {or counts}, whichever candidates the other cells take</source>
        <translation>el nombre d’edificis visibles només pot ser {or counts}, s’omplin com s’omplin les altres caselles</translation>
    </message>
    <message>
        <source>If {or cells} is {or digits}, then {clause}.</source>
        <translation>Si {or cells} és {or digits}, llavors {clause}.</translation>
    </message>
    <message>
        <source>Anything taller in {or cells} hides too many as well.</source>
        <translation>Un edifici més alt a {or cells} també en tapa massa.</translation>
    </message>
    <message>
        <source>But [clash|{clause}].</source>
        <translation>Però [clash|{clause}].</translation>
    </message>
</context>
<context>
    <name>SinglesTeller</name>
    <message>
        <source>Only one cell {of house} is empty, and only {the digit} is missing from it, so [placed|{cell} is {digit}].</source>
        <translation>Només queda una casella buida {in house} i només hi falta {the digit}, de manera que [placed|{cell} és {digit}].</translation>
    </message>
    <message>
        <source>{house} has only one free cell for {the digit}, so [placed|{cell} is {digit}].</source>
        <translation>{the digit} només té una casella lliure {in house}, de manera que [placed|{cell} és {digit}].</translation>
    </message>
    <message>
        <source>Cross out {lines}, where {the digit} already stands. That leaves it only one free cell {in house}, so [placed|{cell} is {digit}].</source>
        <translation>Ratlla {lines}, on ja hi ha {the digit}. Només li queda una casella lliure {in house}, de manera que [placed|{cell} és {digit}].</translation>
    </message>
    <message>
        <source>Only one digit is left, so [placed|{cell} is {digit}].</source>
        <translation>Només queda un candidat, de manera que [placed|{cell} és {digit}].</translation>
    </message>
    <message>
        <source>{house} needs {the digit}, and it fits in only one cell there, so [placed|{cell} is {digit}].</source>
        <translation>{house} necessita {the digit}, que només hi té un lloc. Per tant, [placed|{cell} és {digit}].</translation>
    </message>
    <message>
        <source>Only {the digit} is missing from {houses} at once: it is alone in the intersection, so [placed|{cell} is {digit}].</source>
        <extracomment>{houses} lists the cell&apos;s box, row and column.</extracomment>
        <translation>Només {the digit} falta alhora {in houses}: és l’únic de la intersecció i, per tant, [placed|{cell} és {digit}].</translation>
    </message>
    <message>
        <source>The digits missing from {houses} at once are {digits}: that is the intersection.</source>
        <extracomment>{digits} lists two or more digits.</extracomment>
        <translation>Els números que falten alhora {in houses} són {the digits}: aquesta és la intersecció.</translation>
    </message>
    <message>
        <source>The digit {of cell} must be in the intersection of the sets of digits missing from {houses}.</source>
        <translation>El número {of cell} ha de ser a la intersecció dels conjunts dels números que falten {in houses}.</translation>
    </message>
    <message>
        <source>{house} needs {the digit}, and only {cell} has room for it: it is not in the union of the other cells&apos; sets, so [placed|{cell} is {digit}].</source>
        <translation>{house} necessita {the digit}, que només pot anar a {cell}: no és a la unió dels altres conjunts i, per tant, [placed|{cell} és {digit}].</translation>
    </message>
</context>
<context>
    <name>Smt</name>
    <message>
        <source>The grid is an array of rows, and a cell is what select finds at its row and column.</source>
        <translation>La graella és un vector de files, i una casella és el que select troba a la seva fila i columna.</translation>
    </message>
    <message>
        <source>Each cell is an integer.</source>
        <translation>Cada casella és un enter.</translation>
    </message>
    <message>
        <source>Each cell holds a digit from 1 to %1.</source>
        <translation>Cada casella té un número entre 1 i %1.</translation>
    </message>
    <message>
        <source>No row repeats a digit.</source>
        <translation>Cap fila no repeteix cap número.</translation>
    </message>
    <message>
        <source>No column repeats a digit.</source>
        <translation>Cap columna no repeteix cap número.</translation>
    </message>
    <message>
        <source>No box repeats a digit.</source>
        <translation>Cap bloc no repeteix cap número.</translation>
    </message>
    <message>
        <source>No diagonal repeats a digit.</source>
        <translation>Cap diagonal no repeteix cap número.</translation>
    </message>
    <message>
        <source>No number appears twice.</source>
        <translation>Cap número no hi apareix dues vegades.</translation>
    </message>
    <message>
        <source>Rows, columns and diagonals have the same sum.</source>
        <translation>Les files, les columnes i les diagonals sumen el mateix.</translation>
    </message>
    <message>
        <source>Each cage has different digits that add up to its number.</source>
        <translation>Cada gàbia té números diferents que sumen el seu total.</translation>
    </message>
    <message>
        <source>The givens: storing one in its cell leaves the grid as it is.</source>
        <translation>Els números inicials: desar-ne un a la seva casella deixa la graella tal com és.</translation>
    </message>
    <message>
        <source>The givens.</source>
        <translation>Els números inicials.</translation>
    </message>
    <message>
        <source>The candidates that the puzzle does not allow.</source>
        <translation>Els candidats que el sudoku no permet.</translation>
    </message>
    <message>
        <source>Any solution but this one.</source>
        <translation>Qualsevol solució menys aquesta.</translation>
    </message>
    <message>
        <source>Is there a solution? If so, show it.</source>
        <translation>Hi ha cap solució? Si n’hi ha, mostra-la.</translation>
    </message>
    <message>
        <source>No extra region repeats a digit.</source>
        <translation>Cap regió extra no repeteix cap número.</translation>
    </message>
    <message>
        <source>No disjoint group repeats a digit.</source>
        <translation>Cap grup disjunt no repeteix cap número.</translation>
    </message>
</context>
<context>
    <name>Solo</name>
    <message>
        <source>This saved game has no Solo puzzle in it.</source>
        <translation>Aquesta partida desada no conté cap sudoku de Solo.</translation>
    </message>
    <message>
        <source>This is a random seed, which only Solo can turn into a puzzle. Copy the game ID instead.</source>
        <translation>Això és una llavor aleatòria, que només el Solo pot convertir en un sudoku. Copia l’identificador de la partida.</translation>
    </message>
</context>
<context>
    <name>Sources</name>
    <message>
        <source>There is no puzzle in it.</source>
        <translation>No conté cap sudoku.</translation>
    </message>
    <message>
        <source>standard input</source>
        <translation>entrada estàndard</translation>
    </message>
    <message>
        <source>It is a folder, not a file.</source>
        <translation>És una carpeta, no un fitxer.</translation>
    </message>
    <message>
        <source>The file may not be read.</source>
        <translation>No hi ha permís per llegir el fitxer.</translation>
    </message>
    <message>
        <source>There is no such file, and it is not a puzzle either.</source>
        <translation>Aquest fitxer no existeix i tampoc no és un sudoku.</translation>
    </message>
    <message>
        <source>This is a short link, whose puzzle is on sudokupad.app. Add --fetch to fetch it from there.</source>
        <translation>Aquest és un enllaç curt: el sudoku és a sudokupad.app. Afegeix --fetch per baixar-lo.</translation>
    </message>
    <message>
        <source>Open the picture in the game, and trace them there.</source>
        <translation>Obre la imatge al joc i calca-les allà.</translation>
    </message>
    <message>
        <source>Its regions could not all be made out. Open the picture in the game, and mend them there.</source>
        <translation>No se n’han pogut distingir totes les regions. Obre la imatge al joc i corregeix-les allà.</translation>
    </message>
</context>
<context>
    <name>SpokenCell</name>
    <message>
        <source>Blue circle</source>
        <translation>Cercle blau</translation>
    </message>
    <message>
        <source>Orange square</source>
        <translation>Quadrat taronja</translation>
    </message>
    <message>
        <source>Purple diamond</source>
        <translation>Rombe lila</translation>
    </message>
    <message>
        <source>Yellow pentagon</source>
        <translation>Pentàgon groc</translation>
    </message>
    <message>
        <source>covered</source>
        <extracomment>These are for a screen reader, which says them after a cell&apos;s name.</extracomment>
        <translation>tapada</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>buida</translation>
    </message>
    <message>
        <source>given</source>
        <translation>inicial</translation>
    </message>
    <message>
        <source>supposed</source>
        <translation>suposat</translation>
    </message>
    <message>
        <source>notes {it}</source>
        <translation>anotacions {it}</translation>
    </message>
    <message>
        <source>ruled out {it}</source>
        <translation>descartats {it}</translation>
    </message>
    <message>
        <source>clashes</source>
        <translation>en conflicte</translation>
    </message>
    <message>
        <source>wrong</source>
        <translation>incorrecte</translation>
    </message>
    <message>
        <source>blocked</source>
        <translation>bloquejada</translation>
    </message>
    <message>
        <source>the only place</source>
        <translation>l’únic lloc</translation>
    </message>
    <message>
        <source>highlighted</source>
        <translation>ressaltada</translation>
    </message>
    <message>
        <source>region {it}</source>
        <translation>regió {it}</translation>
    </message>
    <message>
        <source>cage of {it} that adds up to %1</source>
        <translation>gàbia amb {it} que suma %1</translation>
    </message>
    <message>
        <source>Green triangle</source>
        <translation>Triangle verd</translation>
    </message>
    <message>
        <source>Pink hexagon</source>
        <translation>Hexàgon rosa</translation>
    </message>
    <message>
        <source>Teal star</source>
        <translation>Estrella turquesa</translation>
    </message>
    <message>
        <source>Grey cross</source>
        <translation>Creu grisa</translation>
    </message>
    <message>
        <source>strong link from %1 to %2 in %3</source>
        <extracomment>For a screen reader. %1 and %2 are digits, and %3 is a cell.</extracomment>
        <translation>enllaç fort entre el número %1 i el número %2 de la casella %3</translation>
    </message>
    <message>
        <source>weak link from %1 to %2 in %3</source>
        <translation>enllaç feble entre el número %1 i el número %2 de la casella %3</translation>
    </message>
    <message>
        <source>corner notes {it}</source>
        <translation>anotacions a les cantonades {it}</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <extracomment>For a screen reader. %1 is a constraint with its numbers, and %2 its cells, in order.</extracomment>
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>shaded</source>
        <translation>ombrejada</translation>
    </message>
    <message>
        <source>circled</source>
        <translation>encerclada</translation>
    </message>
    <message>
        <source>letters %1</source>
        <translation>lletres %1</translation>
    </message>
    <message>
        <source>line to %1</source>
        <extracomment>%1 is the next cell.</extracomment>
        <translation>línia cap a %1</translation>
    </message>
    <message>
        <source>no line to %1</source>
        <translation>sense línia cap a %1</translation>
    </message>
    <message>
        <source>border with %1</source>
        <translation>vora amb %1</translation>
    </message>
    <message>
        <source>outer border</source>
        <translation>vora exterior</translation>
    </message>
    <message>
        <source>marked “%1”</source>
        <extracomment>%1 is what a setter has written in a cell.</extracomment>
        <translation>marcada amb «%1»</translation>
    </message>
    <message>
        <source>in fog</source>
        <translation>dins la boira</translation>
    </message>
</context>
<context>
    <name>StepTeller</name>
    <message numerus="yes">
        <source>{cells} can only be {or digits}</source>
        <extracomment>A clause. Its number is that of the cells.</extracomment>
        <translation>
            <numerusform>{cells} només pot ser {or digits}</numerusform>
            <numerusform>{cells} només poden ser {or digits}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{cells} cannot be {or digits}</source>
        <translation>
            <numerusform>{cells} no pot ser {nor digits}</numerusform>
            <numerusform>{cells} no poden ser {nor digits}</numerusform>
        </translation>
    </message>
    <message>
        <source>[placed|{cell} must be {digit}].</source>
        <translation>[placed|{cell} ha de ser {digit}].</translation>
    </message>
    <message>
        <source>So {clauses}.</source>
        <extracomment>{clauses} reads &quot;A1 cannot be 5; A2 cannot be 3&quot;.</extracomment>
        <translation>Per tant, {clauses}.</translation>
    </message>
    <message>
        <source>So [placed|{cell} is {digit}].</source>
        <translation>Per tant, [placed|{cell} és {digit}].</translation>
    </message>
    <message numerus="yes">
        <source>Those cells are {in group}, so {targets} cannot be {or digits}.</source>
        <translation>
            <numerusform>Aquestes caselles són {in group}, de manera que {targets} no pot ser {nor digits}.</numerusform>
            <numerusform>Aquestes caselles són {in group}, de manera que {targets} no poden ser {nor digits}.</numerusform>
        </translation>
    </message>
    <message>
        <source>{group} with {cells}</source>
        <extracomment>What a cell shares: &quot;box 5 with F6&quot;.</extracomment>
        <translation>{group} amb {cells}</translation>
    </message>
    <message numerus="yes">
        <source>{targets} shares {bonds}, so it is not {or digits}.</source>
        <translation>
            <numerusform>Com que {targets} comparteix {bonds}, no pot ser {nor digits}.</numerusform>
            <numerusform>Com que {targets} comparteixen {bonds}, no poden ser {nor digits}.</numerusform>
        </translation>
    </message>
    <message>
        <source>That leaves no choice but {placed}.</source>
        <extracomment>{placed} reads &quot;A1 = 5 and B2 = 5&quot;.</extracomment>
        <translation>Així només queda una opció: {placed}.</translation>
    </message>
    <message>
        <source>{in group} from {cells}</source>
        <extracomment>Where a cell is: &quot;a knight&apos;s move away from F6&quot;.</extracomment>
        <translation>{in group} {of cells}</translation>
    </message>
    <message numerus="yes">
        <source>{targets} is {moves}, so it is not {or digits}.</source>
        <translation>
            <numerusform>Com que {targets} és {moves}, no pot ser {nor digits}.</numerusform>
            <numerusform>Com que {targets} són {moves}, no poden ser {nor digits}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{targets} shares {bonds}, and is {moves}, so it is not {or digits}.</source>
        <translation>
            <numerusform>Com que {targets} comparteix {bonds} i, a més, és {moves}, no pot ser {nor digits}.</numerusform>
            <numerusform>Com que {targets} comparteixen {bonds} i, a més, són {moves}, no poden ser {nor digits}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each of {targets} sees {holders}, so it is not {or digits}.</source>
        <translation>{targets} veuen {holders}, de manera que no són {nor digits}.</translation>
    </message>
</context>
<context>
    <name>StoredFile</name>
    <message>
        <source>It is larger than %1 MiB.</source>
        <translation>Ocupa més de %1 MiB.</translation>
    </message>
    <message>
        <source>Its “%1” is not valid.</source>
        <translation>El camp «%1» no és vàlid.</translation>
    </message>
    <message>
        <source>It is cut short or garbled at byte %L1.</source>
        <translation>Està tallat o alterat al byte %L1.</translation>
    </message>
    <message>
        <source>It is some other kind of file.</source>
        <translation>És un altre tipus de fitxer.</translation>
    </message>
    <message>
        <source>It was saved by a newer version of Pas a Pas.</source>
        <translation>El fitxer l’ha desat una versió més nova de Pas a Pas.</translation>
    </message>
    <message>
        <source>It may not be read.</source>
        <translation>No hi ha permís per llegir el fitxer.</translation>
    </message>
    <message>
        <source>Its file is damaged. %1 It has been kept as %2</source>
        <extracomment>%1 is a sentence that gives the cause, and %2 a file.</extracomment>
        <translation>El fitxer està malmès. %1 S’ha conservat com a %2</translation>
    </message>
    <message>
        <source>%1 Its file has been left as it is: %2</source>
        <extracomment>%1 is a sentence that gives the cause, and %2 a file.</extracomment>
        <translation>%1 S’ha deixat tal com estava: %2</translation>
    </message>
</context>
<context>
    <name>TagPainter</name>
    <message>
        <source>box %1</source>
        <translation>bloc %1</translation>
    </message>
</context>
<context>
    <name>TallyTeller</name>
    <message numerus="yes">
        <source>{houses} holds the same digits as {others}.</source>
        <translation>
            <numerusform>{houses} té els mateixos números que {others}.</numerusform>
            <numerusform>{houses} tenen els mateixos números que {others}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There are {times} more of each digit {in houses} than {in others}.</source>
        <translation>
            <numerusform>De cada número, n’hi ha {times} més {in houses} que {in others}.</numerusform>
            <numerusform>De cada número, n’hi ha {times} més {in houses} que {in others}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There are {times} more of each digit {in others} than {in houses}.</source>
        <translation>
            <numerusform>De cada número, n’hi ha {times} més {in others} que {in houses}.</numerusform>
            <numerusform>De cada número, n’hi ha {times} més {in others} que {in houses}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Leave out the cells that they share.</source>
        <translation>Deixa de banda les caselles que comparteixen.</translation>
    </message>
    <message numerus="yes">
        <source>{houses} adds up to {whole}.</source>
        <translation>
            <numerusform>{houses} suma {whole}.</numerusform>
            <numerusform>{houses} sumen {whole}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Count the [true|odd digits] {in houses}: there must be {whole}.</source>
        <translation>Compta els [true|números senars] {of houses}: n’hi ha d’haver {whole}.</translation>
    </message>
    <message>
        <source>Count the [true|even digits] {in houses}: there must be {whole}.</source>
        <translation>Compta els [true|números parells] {of houses}: n’hi ha d’haver {whole}.</translation>
    </message>
    <message>
        <source>Count the cells that are {or digits} {in houses}: there must be {whole}.</source>
        <translation>Compta les caselles {of houses} que són {or digits}: n’hi ha d’haver {whole}.</translation>
    </message>
    <message numerus="yes">
        <source>{cells} counts twice.</source>
        <translation>
            <numerusform>{cells} compta dues vegades.</numerusform>
            <numerusform>{cells} compten dues vegades.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{cells} counts {times} times.</source>
        <translation>
            <numerusform>{cells} compta {times} vegades.</numerusform>
            <numerusform>{cells} compten {times} vegades.</numerusform>
        </translation>
    </message>
    <message>
        <source>Count the cells that are {or digits}.</source>
        <translation>Compta les caselles que són {or digits}.</translation>
    </message>
    <message>
        <source>Allow for what is placed in {placed}.</source>
        <translation>Descompta el que ja hi ha a {placed}.</translation>
    </message>
    <message>
        <source>Allow for the digits that are placed.</source>
        <translation>Descompta els números que ja hi ha.</translation>
    </message>
    <message>
        <source>That leaves {amount} for the [second|framed cells].</source>
        <translation>Així, el total de les [second|caselles emmarcades] ha de ser {amount}.</translation>
    </message>
    <message>
        <source>That leaves {amount} for the [first|shaded cells].</source>
        <translation>Així, el total de les [first|caselles ombrejades] ha de ser {amount}.</translation>
    </message>
    <message>
        <source>Then the [first|shaded cells] come to the same as the [second|framed ones].</source>
        <translation>Aleshores les [first|caselles ombrejades] fan el mateix total que les [second|emmarcades].</translation>
    </message>
    <message>
        <source>Then the [first|shaded cells] come to {amount} more than the [second|framed ones].</source>
        <translation>Aleshores les [first|caselles ombrejades] fan {amount} més que les [second|emmarcades].</translation>
    </message>
    <message>
        <source>Then the [first|shaded cells] come to {amount} less than the [second|framed ones].</source>
        <translation>Aleshores les [first|caselles ombrejades] fan {amount} menys que les [second|emmarcades].</translation>
    </message>
    <message>
        <source>So {plus}, less {minus}, come to at most {limit}.</source>
        <translation>El que hi ha a {plus}, menys el que hi ha a {minus}, fa com a màxim {limit}.</translation>
    </message>
    <message>
        <source>So {plus}, less {minus}, come to at least {limit}.</source>
        <translation>El que hi ha a {plus}, menys el que hi ha a {minus}, fa com a mínim {limit}.</translation>
    </message>
    <message numerus="yes">
        <source>{cells} makes at most {limit}.</source>
        <translation>
            <numerusform>{cells} val com a màxim {limit}.</numerusform>
            <numerusform>{cells} sumen com a màxim {limit}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{cells} makes at least {limit}.</source>
        <translation>
            <numerusform>{cells} val com a mínim {limit}.</numerusform>
            <numerusform>{cells} sumen com a mínim {limit}.</numerusform>
        </translation>
    </message>
    <message>
        <source>{cells} can only hold {or ways}.</source>
        <extracomment>{ways} reads &quot;1-4 or 2-3&quot;.</extracomment>
        <translation>{cells} només poden tenir {or ways}.</translation>
    </message>
    <message>
        <source>That is at most {limit} of them.</source>
        <translation>En tenen, doncs, com a màxim {limit}.</translation>
    </message>
    <message>
        <source>That is at least {limit} of them.</source>
        <translation>En tenen, doncs, com a mínim {limit}.</translation>
    </message>
    <message numerus="yes">
        <source>{cells} can hold at most {limit} of them.</source>
        <translation>
            <numerusform>{cells} en pot tenir com a màxim {limit}.</numerusform>
            <numerusform>{cells} en poden tenir com a màxim {limit}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{cells} must hold at least {limit} of them.</source>
        <translation>
            <numerusform>{cells} n’ha de tenir com a mínim {limit}.</numerusform>
            <numerusform>{cells} n’han de tenir com a mínim {limit}.</numerusform>
        </translation>
    </message>
    <message>
        <source>No other cell there can hold any.</source>
        <translation>Cap altra casella d’aquesta zona no en pot tenir.</translation>
    </message>
    <message>
        <source>No other [first|shaded cell] can hold any.</source>
        <translation>Cap altra [first|casella ombrejada] no en pot tenir.</translation>
    </message>
    <message>
        <source>No other [second|framed cell] can hold any.</source>
        <translation>Cap altra [second|casella emmarcada] no en pot tenir.</translation>
    </message>
    <message>
        <source>In all that is at most {limits}, so none of it can be spared.</source>
        <translation>El total és com a màxim {limits}, de manera que no hi ha cap marge.</translation>
    </message>
    <message>
        <source>In all that is at most {limits}, so only {spare} can be spared.</source>
        <translation>El total és com a màxim {limits}, de manera que el marge és de només {spare}.</translation>
    </message>
    <message>
        <source>Look at the sum on the shaded cells, and at the clues that cross it.</source>
        <translation>Mira la suma de les caselles ombrejades i les condicions que la travessen.</translation>
    </message>
    <message>
        <source>Look at all the clues {in houses} together.</source>
        <translation>Mira alhora totes les condicions {of houses}.</translation>
    </message>
    <message>
        <source>Compare {houses} with {others}.</source>
        <translation>Compara {houses} amb {others}.</translation>
    </message>
    <message>
        <source>With {or tries}, that would be at most {limit}.</source>
        <translation>Amb {or tries}, el total seria com a màxim {limit}.</translation>
    </message>
    <message>
        <source>With {or tries}, that would be at least {limit}.</source>
        <translation>Amb {or tries}, el total seria com a mínim {limit}.</translation>
    </message>
    <message>
        <source>No [first|shaded cell] can be {nor digits}, so no [second|framed cell] can be either.</source>
        <translation>Cap [first|casella ombrejada] no pot ser {nor digits}, de manera que tampoc no ho pot ser cap [second|d’emmarcada].</translation>
    </message>
    <message>
        <source>No [second|framed cell] can be {nor digits}, so no [first|shaded cell] can be either.</source>
        <translation>Cap [second|casella emmarcada] no pot ser {nor digits}, de manera que tampoc no ho pot ser cap [first|d’ombrejada].</translation>
    </message>
    <message>
        <source>In all, the [first|shaded cells] come to at most {plus}, and the [second|framed ones] to at least {minus}.</source>
        <translation>En total, les [first|caselles ombrejades] fan com a màxim {plus}, i les [second|emmarcades], com a mínim {minus}.</translation>
    </message>
    <message>
        <source>In all, the [first|shaded cells] come to at least {plus}, and the [second|framed ones] to at most {minus}.</source>
        <translation>En total, les [first|caselles ombrejades] fan com a mínim {plus}, i les [second|emmarcades], com a màxim {minus}.</translation>
    </message>
    <message>
        <source>That only just fits.</source>
        <translation>Quadra sense cap marge.</translation>
    </message>
    <message>
        <source>That fits with only {spare} to spare.</source>
        <translation>Quadra amb un marge de només {spare}.</translation>
    </message>
    <message numerus="yes">
        <source>{cells} counts for at most {limit}.</source>
        <translation>
            <numerusform>{cells} aporta com a màxim {limit}.</numerusform>
            <numerusform>{cells} aporten com a màxim {limit}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{cells} counts for at least {limit}.</source>
        <translation>
            <numerusform>{cells} aporta com a mínim {limit}.</numerusform>
            <numerusform>{cells} aporten com a mínim {limit}.</numerusform>
        </translation>
    </message>
    <message>
        <source>the [first|shaded cells]</source>
        <translation>les [first|caselles ombrejades]</translation>
    </message>
    <message>
        <source>the [second|framed cells]</source>
        <translation>les [second|caselles emmarcades]</translation>
    </message>
    <message>
        <source>That is {left} = {right}.</source>
        <extracomment>Each side reads &quot;22 (the cage at A1) + F2&quot;.</extracomment>
        <translation>És a dir, {left} = {right}.</translation>
    </message>
    <message>
        <source>Without {the digit}, that would be at most {limit}.</source>
        <translation>Sense {the digit}, el total seria com a màxim {limit}.</translation>
    </message>
    <message>
        <source>Without {the digit}, that would be at least {limit}.</source>
        <translation>Sense {the digit}, el total seria com a mínim {limit}.</translation>
    </message>
    <message>
        <source>{or the digits} in {or cells}</source>
        <extracomment>An item of a list.</extracomment>
        <translation>{or the digits} a {or cells}</translation>
    </message>
    <message numerus="yes">
        <source>{cells} would hold none of them with {or tries}.</source>
        <extracomment>{tries} reads &quot;the 5 in A1&quot;.</extracomment>
        <translation>
            <numerusform>{cells} no en tindria cap amb {or tries}.</numerusform>
            <numerusform>{cells} no en tindrien cap amb {or tries}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{cells} would hold at most {limit} of them with {or tries}.</source>
        <translation>
            <numerusform>{cells} en tindria com a màxim {limit} amb {or tries}.</numerusform>
            <numerusform>{cells} en tindrien com a màxim {limit} amb {or tries}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{cells} would hold at least {limit} of them with {or tries}.</source>
        <translation>
            <numerusform>{cells} en tindria com a mínim {limit} amb {or tries}.</numerusform>
            <numerusform>{cells} en tindrien com a mínim {limit} amb {or tries}.</numerusform>
        </translation>
    </message>
    <message>
        <source>In all, the [first|shaded cells] come to at most {plus}.</source>
        <translation>En total, les [first|caselles ombrejades] fan com a màxim {plus}.</translation>
    </message>
    <message>
        <source>In all, the [second|framed cells] come to at most {minus}.</source>
        <translation>En total, les [second|caselles emmarcades] fan com a màxim {minus}.</translation>
    </message>
    <message>
        <source>What are the least and the most that each part of it can take?</source>
        <translation>Quin és el mínim i quin és el màxim que pot tenir cada part?</translation>
    </message>
    <message>
        <source>What is then in both sets cancels out.</source>
        <translation>El que llavors és a tots dos conjunts s’anul·la.</translation>
    </message>
    <message>
        <source>Try it with none.</source>
        <translation>Provem-ho sense cap.</translation>
    </message>
    <message>
        <source>At the least that is {limits} in all, so there is no room for more.</source>
        <translation>El total és com a mínim {limits}, de manera que no hi ha lloc per a més.</translation>
    </message>
    <message>
        <source>At the least that is {limits} in all, so there is room for only {spare} more.</source>
        <translation>El total és com a mínim {limits}, de manera que només hi ha lloc per a {spare} més.</translation>
    </message>
    <message>
        <source>One side can stand in for the other.</source>
        <translation>Un costat de la igualtat pot substituir l’altre.</translation>
    </message>
    <message>
        <source>(the digits placed)</source>
        <extracomment>After a number in an equation.</extracomment>
        <translation>(els números posats)</translation>
    </message>
    <message>
        <source>So {the digit} is needed, in {or holders}.</source>
        <translation>Per tant, hi ha d’haver {the digit}, a {or holders}.</translation>
    </message>
</context>
<context>
    <name>Teller</name>
    <message>
        <source>We have already ruled out {the struck}.</source>
        <extracomment>{steps} is one or more numbers, each a link.</extracomment>
        <translation>Ja hem descartat {the struck}.</translation>
    </message>
    <message>
        <source>Step {steps} ruled out {the struck}.</source>
        <translation>El pas {steps} ha descartat {the struck}.</translation>
    </message>
    <message>
        <source>We have already ruled out the struck candidates.</source>
        <translation>Ja hem descartat els candidats ratllats.</translation>
    </message>
    <message numerus="yes">
        <source>The struck candidates were ruled out by step(s) {steps}, or earlier.</source>
        <translation>
            <numerusform>Els candidats ratllats s’han descartat al pas {steps} o abans.</numerusform>
            <numerusform>Els candidats ratllats s’han descartat als passos {steps} o abans.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Step(s) {steps} ruled out the struck candidates.</source>
        <translation>
            <numerusform>El pas {steps} ha descartat els candidats ratllats.</numerusform>
            <numerusform>Els passos {steps} han descartat els candidats ratllats.</numerusform>
        </translation>
    </message>
    <message>
        <source>No digit repeats {where}, which rules out {the struck}.</source>
        <extracomment>{where} reads &quot;on the thermometer at A1&quot;, or &quot;a knight&apos;s move away&quot;.</extracomment>
        <translation>No es pot repetir cap número {where}, i això descarta {the struck}.</translation>
    </message>
</context>
<context>
    <name>TextReader</name>
    <message>
        <source>The line is longer than %L1 characters.</source>
        <translation>La línia té més de %L1 caràcters.</translation>
    </message>
    <message>
        <source>The table is longer than %L1 characters.</source>
        <translation>La taula té més de %L1 caràcters.</translation>
    </message>
    <message>
        <source>These rules could belong to the puzzle above or to the one below. Put them right next to their puzzle.</source>
        <translation>Aquestes regles podrien ser del sudoku de dalt o del de baix. Posa-les just al costat del seu sudoku.</translation>
    </message>
    <message>
        <source>These rules have no cells before them, and no grid below.</source>
        <translation>Aquestes regles no tenen caselles al davant ni cap graella a sota.</translation>
    </message>
</context>
<context>
    <name>ToolGuide</name>
    <message>
        <source>Why not?</source>
        <translation>Per què no?</translation>
    </message>
    <message>
        <source>Select a cell, and choose the digit that you are wondering about. It will not be written. Esc cancels.</source>
        <translation>Selecciona una casella i tria el número que et fa dubtar. No s’hi escriurà. Esc ho cancel·la.</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Colors</translation>
    </message>
    <message>
        <source>Not quite</source>
        <translation>Gairebé</translation>
    </message>
    <message>
        <source>Every cell is filled, but some digits clash. Look for the [clash|red corners].</source>
        <translation>Totes les caselles són plenes, però hi ha números repetits. Busca les [clash|cantonades vermelles].</translation>
    </message>
    <message>
        <source>Filter candidates</source>
        <translation>Filtra els candidats</translation>
    </message>
    <message>
        <source>Choose one digit or several. The [placed|green cells] have one of them as a candidate. The filter stays while you use other tools, until you press Unmark.</source>
        <translation>Tria un o més números. Les [placed|caselles verdes] en tenen algun com a candidat. El filtre es manté mentre fas servir altres eines, fins que premis «Desmarca».</translation>
    </message>
    <message>
        <source>Strong links</source>
        <translation>Enllaços forts</translation>
    </message>
    <message>
        <source>Weak links</source>
        <translation>Enllaços febles</translation>
    </message>
    <message>
        <source>The link starts at {the digit} in {cell}. Now choose the candidate at its other end. Esc cancels.</source>
        <translation>Un extrem de l’enllaç és {the digit} {of cell}. Ara tria el candidat de l’altre extrem. Esc ho cancel·la.</translation>
    </message>
    <message>
        <source>Mark the number</source>
        <translation>Marca el número</translation>
    </message>
    <message>
        <source>Choose a digit to see where it can still go.</source>
        <translation>Tria un número per veure on pot anar encara.</translation>
    </message>
    <message>
        <source>A [placed|framed green cell] is the only place left for it in some row, column or other house.</source>
        <translation>Una [placed|casella verda emmarcada] és l’únic lloc que li queda en alguna fila, columna o altre grup.</translation>
    </message>
    <message>
        <source>Digit first</source>
        <translation>Primer el número</translation>
    </message>
    <message>
        <source>You are holding {the digit}. Click each cell that should take it, or go there with the arrows and press Enter. Click the digit again to put it down.</source>
        <translation>Has agafat {the digit}. Fes clic a cada casella on l’hagis de posar, o ves-hi amb les fletxes i prem Retorn. Torna a fer clic al número per deixar-lo.</translation>
    </message>
    <message>
        <source>Select a cell first</source>
        <translation>Primer selecciona una casella</translation>
    </message>
    <message>
        <source>To write {the digit}, select an empty cell and then choose the digit. If you would rather choose the digit and then click its cells, tick Digit first.</source>
        <translation>Per escriure {the digit}, selecciona una casella buida i després tria el número. Si prefereixes fer-ho al revés, activa «Primer el número».</translation>
    </message>
    <message>
        <source>Corner notes</source>
        <translation>Anotacions a les cantonades</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Anotacions</translation>
    </message>
    <message>
        <source>The candidates show by themselves. Select one or more cells, and choose a digit to strike it. Choose it again to bring it back.</source>
        <translation>Els candidats apareixen sols. Selecciona una o més caselles i tria un número per ratllar-lo. Torna’l a triar per recuperar-lo.</translation>
    </message>
    <message>
        <source>Select one or more cells, and choose the digits that might go there. Choose one again to rub it out.</source>
        <translation>Selecciona una o més caselles i tria els números que hi podrien anar. Torna’n a triar un per esborrar-lo.</translation>
    </message>
    <message>
        <source>Bookmark</source>
        <translation>Marcador</translation>
    </message>
    <message>
        <source>Try whatever you like. The digits that you write from here on are in [guess|amber italics], and you can come back to this position at any time.</source>
        <translation>Prova el que vulguis. Els números que escriguis a partir d’ara surten en [guess|cursiva de color ambre], i pots tornar a aquesta posició quan vulguis.</translation>
    </message>
    <message>
        <source>Choose a digit, and then click the cells that take it. The right button jots it as a note.</source>
        <translation>Tria un número i després fes clic a les caselles on va. Amb el botó dret, només l’anotes.</translation>
    </message>
    <message>
        <source>For 10 and above, type the two figures one right after the other.</source>
        <translation>A partir del 10, tecleja les dues xifres ben seguides.</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Et toca</translation>
    </message>
    <message>
        <source>The [placed|green cells] can be {or digits}. Unmark ends the filter.</source>
        <translation>Les [placed|caselles verdes] poden ser {or digits}. El botó «Desmarca» treu el filtre.</translation>
    </message>
    <message>
        <source>Select the few cells of a box where a digit can go, and choose the digit. Choose it again to rub it out. With any tool, Shift and a digit is a corner note, and Ctrl a centre one.</source>
        <translation>Selecciona les poques caselles d’un bloc on pot anar un número i tria’l. Torna’l a triar per esborrar-lo. Sigui quina sigui l’eina, amb Maj l’anotes a la cantonada; amb Ctrl, al centre.</translation>
    </message>
    <message>
        <source>Every cell is filled</source>
        <translation>Totes les caselles són plenes</translation>
    </message>
    <message>
        <source>Only the setter&apos;s rules can tell whether it is right.</source>
        <translation>Només les regles de l’autor poden dir si està bé.</translation>
    </message>
    <message>
        <source>The lines and the shading show where {the digit} cannot go. To write it in a free cell, select the cell and then choose the digit, click the cell again, or press Enter.</source>
        <translation>Les línies i l’ombrejat mostren on no pot anar {the digit}. Per escriure’l en una casella lliure, selecciona-la i després tria el número, torna-hi a fer clic o prem Retorn.</translation>
    </message>
    <message>
        <source>Select cells, and press Enter or click again to colour them. To colour a candidate, choose its digit, or click it with the right button. Do it again to take the colour off. J checks a colouring of two colours.</source>
        <translation>Selecciona caselles i prem Retorn, o torna-hi a fer clic, per pintar-les. Per pintar un candidat, tria’n el número o fes-hi clic amb el botó dret. Repeteix-ho per treure el color. J corregeix un acoloriment de dos colors.</translation>
    </message>
    <message>
        <source>Strike</source>
        <translation>Ratlla</translation>
    </message>
    <message>
        <source>Click a note to strike it, and a struck one to restore it. With any tool, the right button does the same.</source>
        <translation>Fes clic en una anotació per ratllar-la, i en una de ratllada per recuperar-la. Amb qualsevol eina, el botó dret fa el mateix.</translation>
    </message>
    <message>
        <source>Click one note and then another. With the keys, select a cell and type the candidate, for each end. Draw a link again to take it off. J checks the chain. For a group, link to each of its notes; for an almost locked set, draw a strong link between two of its digits.</source>
        <translation>Fes clic en una anotació i després en una altra. Amb el teclat, selecciona una casella i escriu el candidat, per a cada extrem. Torna a dibuixar un enllaç per treure’l. J corregeix la cadena. Per a una agrupació, enllaça amb cadascuna de les seves anotacions; per a un conjunt gairebé tancat, dibuixa un enllaç fort entre dos dels seus números.</translation>
    </message>
    <message>
        <source>By turns</source>
        <translation>Alternats</translation>
    </message>
    <message>
        <source>Click the notes of your chain in order. The first link is strong, the next weak, and so on. J checks it, and Esc lets you start elsewhere.</source>
        <translation>Fes clic a les anotacions de la cadena, per ordre. El primer enllaç és fort, el següent feble, i així successivament. J la corregeix, i amb Esc pots començar en un altre lloc.</translation>
    </message>
    <message>
        <source>Every cell is filled, but this is not the setter&apos;s solution. Check all digits, in More, shows where.</source>
        <translation>Totes les caselles són plenes, però no és la solució de l’autor. Per veure on falla, tria «Comprova tots els números», a «Més».</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Línies</translation>
    </message>
    <message>
        <source>Drag from cell to cell, and again to rub it out. Click a side to cross it. With the keys, select the cells in order and press Enter.</source>
        <translation>Arrossega de casella en casella, i torna-hi per esborrar-ho. Clica un costat per posar-hi una creu. Amb el teclat, selecciona les caselles per ordre i prem Retorn.</translation>
    </message>
    <message>
        <source>Borders</source>
        <translation>Vores</translation>
    </message>
    <message>
        <source>Drag from corner to corner, or click a side, and again to rub it out. Enter draws round the selected cells.</source>
        <translation>Arrossega de cantonada en cantonada o clica un costat, i torna-hi per esborrar-ho. Retorn envolta les caselles seleccionades.</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>Lletres</translation>
    </message>
    <message>
        <source>Select cells and type a letter, and again to take it off. Esc gives the keys their usual jobs back.</source>
        <translation>Selecciona caselles i tecleja una lletra, i torna-hi per treure-la. Esc torna a les tecles la seva funció habitual.</translation>
    </message>
    <message>
        <source>Shading</source>
        <translation>Ombrejat</translation>
    </message>
    <message>
        <source>Click cells or drag over them, and again to take it off. With the keys, select them and press Enter. A circle is for a cell that is known to be unshaded.</source>
        <translation>Clica caselles o arrossega-hi per sobre, i torna-hi per treure-ho. Amb el teclat, selecciona-les i prem Retorn. El cercle és per a una casella que saps que no va ombrejada.</translation>
    </message>
    <message>
        <source>Right digits clear the fog.</source>
        <translation>Els números correctes esvaeixen la boira.</translation>
    </message>
    <message>
        <source>On this board the 0 key writes a 0.</source>
        <translation>En aquest tauler, la tecla 0 escriu un 0.</translation>
    </message>
    <message>
        <source>Click cells or drag over them, and again to take it off. With the keys, select them and press Enter. A cell can have several colours.</source>
        <translation>Clica caselles o arrossega-hi per sobre, i torna-ho a fer per treure el color. Amb el teclat, selecciona-les i prem Retorn. Una casella pot tenir diversos colors.</translation>
    </message>
    <message>
        <source>Select a cell and choose its digit. Click the cell again for a keypad, or with the right button for notes.</source>
        <translation>Selecciona una casella i tria’n el número. Un segon clic hi obre un teclat, i el botó dret serveix per anotar.</translation>
    </message>
    <message>
        <source>If you get stuck, ask for a hint.</source>
        <translation>Si t’encalles, demana una pista.</translation>
    </message>
</context>
<context>
    <name>TreeDrawing</name>
    <message>
        <source>Start</source>
        <extracomment>The root of the search tree.</extracomment>
        <translation>Inici</translation>
    </message>
</context>
<context>
    <name>TreeExercise</name>
    <message>
        <source>Filling in another order, a pupil may meet the same dead end at another cell.</source>
        <translation>Qui ompli les caselles en un altre ordre pot trobar el mateix carreró en una altra casella.</translation>
    </message>
    <message>
        <source>Search tree</source>
        <translation>Arbre de cerca</translation>
    </message>
    <message>
        <source>The algorithm</source>
        <translation>L’algorisme</translation>
    </message>
    <message>
        <source>How each branch ends</source>
        <translation>Com acaba cada branca</translation>
    </message>
    <message>
        <source>{option} leads to the solution.</source>
        <extracomment>{option} reads &quot;A3 = 6&quot;, and {digits} lists more like it.</extracomment>
        <translation>{option} porta a la solució.</translation>
    </message>
    <message>
        <source>{option} gives no other digit.</source>
        <translation>{option} no dona cap més número.</translation>
    </message>
    <message>
        <source>{option} gives {digits}.</source>
        <translation>{option} dona {digits}.</translation>
    </message>
    <message>
        <source>That is a dead end at {cells}.</source>
        <translation>Això porta a un carreró sense sortida a {cells}.</translation>
    </message>
    <message>
        <source>The basic filler writes a digit that is its cell&apos;s only candidate. Here it is stuck, so go on by backtracking, in pencil. A cell with no candidate left is a dead end.</source>
        <translation>L’emplenament bàsic escriu un número quan és l’únic candidat de la seva casella. Aquí s’ha encallat: continua amb la tornada enrere, a llapis. Una casella sense cap candidat és un carreró sense sortida.</translation>
    </message>
    <message>
        <source>The tree names a cell with the fewest candidates at each choice. Write its options in the nodes, the lowest on the left, and try them in that order.</source>
        <translation>A cada tria, l’arbre indica una de les caselles amb menys candidats. Escriu-ne les opcions als nodes, amb la més petita a l’esquerra, i prova-les en aquest ordre.</translation>
    </message>
    <message>
        <source>Mark the end of each branch: ✕ for a dead end, and ✓ for the solution. Leave blank any that you did not need to try.</source>
        <translation>Marca el final de cada branca: ✕ si és un carreró sense sortida i ✓ si és la solució. Deixa en blanc les que no hagis hagut de provar.</translation>
    </message>
</context>
<context>
    <name>UniquenessTeller</name>
    <message>
        <source>The same goes for {target}.</source>
        <translation>El mateix val per a {target}.</translation>
    </message>
    <message>
        <source>Only {roof} has another choice, so it must be {or extras}.</source>
        <translation>Només {roof} té una altra opció, de manera que ha de ser {or extras}.</translation>
    </message>
    <message>
        <source>{corners} must not end up with only {the digits}. None is a given, so the two digits could change places, and the puzzle would have two solutions.</source>
        <translation>{corners} no poden acabar tenint només {the digits}. Com que cap no porta un número inicial, els dos números es podrien intercanviar i el sudoku tindria dues solucions.</translation>
    </message>
    <message>
        <source>Suppose that [guess|{cell} is {digit}].</source>
        <translation>Suposem que [guess|{cell} és {digit}].</translation>
    </message>
    <message>
        <source>That is the very pattern, so [removed|{cell} is not {digit}].</source>
        <translation>És justament la figura prohibida. Per tant, [removed|{cell} no és {digit}].</translation>
    </message>
    <message>
        <source>Their only other candidate is {the extras}.</source>
        <translation>L’únic altre candidat que tenen és {the extras}.</translation>
    </message>
    <message>
        <source>So {or roof} must be {or extras}. Together with {helpers}, that makes as many cells as digits, and they use up {the digits} {in house}.</source>
        <translation>Per tant, {or roof} ha de ser {or extras}. Juntament amb {helpers}, són tantes caselles com números i es queden {the digits} {of house}.</translation>
    </message>
    <message>
        <source>Every empty cell has two candidates, but {cell} has three: {digits}.</source>
        <translation>Totes les caselles buides tenen dos candidats menys {cell}, que en té tres: {digits}.</translation>
    </message>
    <message>
        <source>Every missing digit has two places in each house, but {the digit} has three {in houses}.</source>
        <translation>Cada número que falta té dos llocs a cada grup, però {the digit} en té tres {in houses}.</translation>
    </message>
    <message>
        <source>Without {the digit} in {cell}, everything would come in pairs, and any solution would have a twin made of the other candidates. This puzzle has just one.</source>
        <translation>Sense {the digit} a {cell}, tot aniria per parelles i qualsevol solució en tindria una de bessona, feta amb els altres candidats. Aquest sudoku només en té una.</translation>
    </message>
</context>
<context>
    <name>UnknownTeller</name>
    <message>
        <source>{in house}, only {cells} can be [first|x].</source>
        <translation>{in house}, només {cells} pot ser [first|x].</translation>
    </message>
    <message>
        <source>{in house}, [first|x] can only be in {or cells}.</source>
        <translation>{in house}, la [first|x] només pot ser a {or cells}.</translation>
    </message>
    <message>
        <source>Its other empty cells see an [first|x].</source>
        <translation>Les altres caselles buides veuen una [first|x].</translation>
    </message>
    <message>
        <source>Its other empty cells see an [first|x], or have none of those digits.</source>
        <translation>Les altres caselles buides veuen una [first|x] o no tenen cap d’aquests números.</translation>
    </message>
    <message>
        <source>The same digit must suit both {first} and {last}.</source>
        <translation>El mateix número ha de servir per a {first} i per a {last}.</translation>
    </message>
    <message>
        <source>Look at {cell}, and give its digit a name.</source>
        <translation>Mira {cell} i posa nom al seu número.</translation>
    </message>
    <message>
        <source>Whichever digit {cell} has, where else must that digit be?</source>
        <translation>Sigui quin sigui el número {of cell}, en quin altre lloc ha de ser?</translation>
    </message>
    <message>
        <source>No cell that sees all of those is [first|x].</source>
        <translation>Cap casella que les vegi totes no és [first|x].</translation>
    </message>
    <message>
        <source>That makes {cell} [first|x] too.</source>
        <translation>Així, {cell} també és [first|x].</translation>
    </message>
    <message>
        <source>That makes [first|x] one of the candidates of {last}.</source>
        <translation>La [first|x] ha de ser, doncs, un dels candidats de les caselles {last}.</translation>
    </message>
    <message>
        <source>Let [first|x] be the digit in {cell}.</source>
        <translation>Diguem [first|x] al número {of cell}.</translation>
    </message>
    <message>
        <source>Let [first|x] be the digit in {cell}: it is {or digits}.</source>
        <translation>Diguem [first|x] al número {of cell}: és {or digits}.</translation>
    </message>
</context>
<context>
    <name>Verdict</name>
    <message>
        <source>No digit is right for {cell}, because there is no solution from here.</source>
        <translation>Cap número no és correcte per a {cell}, perquè des d’aquí no hi ha solució.</translation>
    </message>
    <message>
        <source>{cell} can be {digit}, but need not be: there is more than one solution.</source>
        <translation>{cell} pot ser {digit}, però no necessàriament: hi ha més d’una solució.</translation>
    </message>
    <message>
        <source>{cell} already holds {the there}.</source>
        <translation>{cell} ja té {the there}.</translation>
    </message>
    <message>
        <source>[placed|{cell} must be {digit}].</source>
        <translation>[placed|{cell} ha de ser {digit}].</translation>
    </message>
    <message>
        <source>[removed|{cell} cannot be {digit}], because {house} already has {the digit}, in {copy}.</source>
        <translation>[removed|{cell} no pot ser {digit}], perquè {house} ja té {the digit}, a {copy}.</translation>
    </message>
    <message>
        <source>[removed|{cell} cannot be {digit}].</source>
        <translation>[removed|{cell} no pot ser {digit}].</translation>
    </message>
    <message>
        <source>{the digit} has already been ruled out of {cell}.</source>
        <translation>{the digit} ja s’ha descartat {of cell}.</translation>
    </message>
    <message>
        <source>[removed|{cell} cannot be {digit}], because {copy} is {digit} too, and it cannot repeat {in group}.</source>
        <translation>[removed|{cell} no pot ser {digit}], perquè {copy} ja és {digit} i no es pot repetir {in group}.</translation>
    </message>
    <message>
        <source>It is not yet known whether {cell} can be {digit}.</source>
        <translation>Encara no se sap si {cell} pot ser {digit}.</translation>
    </message>
</context>
<context>
    <name>WorkedSolution</name>
    <message>
        <source>Too long for paper</source>
        <translation>Massa llarg per al paper</translation>
    </message>
    <message>
        <source>From here the puzzle needs more than %1 steps in all. Watch the solver for the rest.</source>
        <translation>A partir d’aquí, el sudoku necessita més de %1 passos en total. Observa el resolutor per veure’n la resta.</translation>
    </message>
    <message>
        <source>Then, each as the only choice left: {digits}.</source>
        <translation>Després, perquè cadascun és l’única opció que queda: {digits}.</translation>
    </message>
    <message>
        <source>The shortest solve, by any technique</source>
        <translation>La resolució més curta, amb qualsevol tècnica</translation>
    </message>
    <message>
        <source>Hint by hint, by any technique</source>
        <translation>Pista a pista, amb qualsevol tècnica</translation>
    </message>
    <message numerus="yes">
        <source>%n more technique(s)</source>
        <translation>
            <numerusform>una tècnica més</numerusform>
            <numerusform>%n tècniques més</numerusform>
        </translation>
    </message>
    <message>
        <source>From here no short step was found. Watch the solver for the rest.</source>
        <translation>A partir d’aquí no s’ha trobat cap pas curt. Per a la resta, mira com es resol.</translation>
    </message>
    <message>
        <source>Search tree</source>
        <translation>Arbre de cerca</translation>
    </message>
    <message>
        <source>Each node has the number of its step. The thick branch, with a tick at its end, led to the solution.</source>
        <translation>Cada node porta el número del seu pas. La branca gruixuda, amb un ✓ al final, és la que ha portat a la solució.</translation>
    </message>
</context>
<context>
    <name>pasapas::AimBox</name>
    <message>
        <source>Lowest rating</source>
        <translation>Puntuació mínima</translation>
    </message>
    <message>
        <source>Highest rating</source>
        <translation>Puntuació màxima</translation>
    </message>
    <message>
        <source>Aim for:</source>
        <translation>Criteri:</translation>
    </message>
    <message>
        <source>The grade above</source>
        <extracomment>%1 is a technique.</extracomment>
        <translation>La dificultat de dalt</translation>
    </message>
    <message>
        <source>Just beyond what I know: %1</source>
        <translation>Un pas més enllà del que sé: %1</translation>
    </message>
    <message>
        <source>A technique</source>
        <translation>Una tècnica</translation>
    </message>
    <message>
        <source>A range of ratings</source>
        <translation>Un interval de puntuacions</translation>
    </message>
</context>
<context>
    <name>pasapas::BacktrackingPanel</name>
    <message>
        <source>Zoom out</source>
        <translation>Allunya</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Apropa</translation>
    </message>
    <message>
        <source>Show the whole tree</source>
        <translation>Mostra tot l’arbre</translation>
    </message>
</context>
<context>
    <name>pasapas::Backups</name>
    <message>
        <source>&amp;Backup</source>
        <translation>Còpia de se&amp;guretat</translation>
    </message>
    <message>
        <source>&amp;Back up my games and progress…</source>
        <translation>&amp;Fes una còpia de les partides i el progrés…</translation>
    </message>
    <message>
        <source>&amp;Restore from a backup…</source>
        <translation>&amp;Restaura una còpia de seguretat…</translation>
    </message>
    <message>
        <source>Backup</source>
        <translation>Còpia de seguretat</translation>
    </message>
    <message numerus="yes">
        <source>Your progress and %Ln game(s) are saved in %1</source>
        <translation>
            <numerusform>S’han desat el teu progrés i una partida a %1</numerusform>
            <numerusform>S’han desat el teu progrés i %Ln partides a %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Restore from a backup</source>
        <translation>Restaura una còpia de seguretat</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Tots els fitxers</translation>
    </message>
    <message numerus="yes">
        <source>The backup&apos;s progress has been added to yours, with %Ln new game(s). All that you had is kept.</source>
        <translation>
            <numerusform>El progrés de la còpia s’ha afegit al teu, amb una partida nova. Tot el que tenies es conserva.</numerusform>
            <numerusform>El progrés de la còpia s’ha afegit al teu, amb %Ln partides noves. Tot el que tenies es conserva.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) could not be read, and were left out.</source>
        <translation>
            <numerusform>Una partida no s’ha pogut llegir i ha quedat fora.</numerusform>
            <numerusform>%Ln partides no s’han pogut llegir i han quedat fora.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>pasapas::BoardChooser</name>
    <message>
        <source>Modern variant</source>
        <translation>Variant moderna</translation>
    </message>
    <message>
        <source>Modern</source>
        <translation>Modern</translation>
    </message>
    <message>
        <source>Thermometers, arrows, dots and more.</source>
        <translation>Termòmetres, fletxes, punts i més.</translation>
    </message>
</context>
<context>
    <name>pasapas::BoardListModel</name>
    <message>
        <source>✓ Solved in %1</source>
        <extracomment>%1 reads &quot;04:12&quot;.</extracomment>
        <translation>✓ Resolt en %1</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) to go</source>
        <translation>
            <numerusform>Hi falta una casella</numerusform>
            <numerusform>Hi falten %n caselles</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>pasapas::BoardWidget</name>
    <message>
        <source>Board</source>
        <translation>Graella</translation>
    </message>
</context>
<context>
    <name>pasapas::BusyBar</name>
    <message>
        <source>Cancel</source>
        <translation>Cancel·la</translation>
    </message>
</context>
<context>
    <name>pasapas::CageCard</name>
    <message>
        <source>Cage of %1</source>
        <translation>Gàbia que suma %1</translation>
    </message>
    <message>
        <source>Sum of the selection</source>
        <translation>Suma de la selecció</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s)</source>
        <translation>
            <numerusform>%n casella</numerusform>
            <numerusform>%n caselles</numerusform>
        </translation>
    </message>
    <message>
        <source>The selected cells add up to {total}.</source>
        <translation>Les caselles seleccionades sumen {total}.</translation>
    </message>
    <message>
        <source>The sum of the selected cells is not known yet. Select whole cages to add up their totals.</source>
        <translation>Encara no se sap quant sumen les caselles seleccionades. Selecciona gàbies senceres per sumar-ne els totals.</translation>
    </message>
    <message>
        <source>The selected cells add up to {total}, plus whatever goes in {cells}.</source>
        <translation>Les caselles seleccionades sumen {total}, més el que vagi a {cells}.</translation>
    </message>
    <message numerus="yes">
        <source>The selected cells add up to {total}, plus whatever goes in %n of them.</source>
        <translation>
            <numerusform>Les caselles seleccionades sumen {total}, més el que vagi en una d’elles.</numerusform>
            <numerusform>Les caselles seleccionades sumen {total}, més el que vagi a %n d’elles.</numerusform>
        </translation>
    </message>
    <message>
        <source>This cage is full.</source>
        <translation>Aquesta gàbia és plena.</translation>
    </message>
    <message>
        <source>No combination fits this cage, so a digit or a note must be wrong.</source>
        <translation>Cap combinació no encaixa en aquesta gàbia: hi ha algun error als números o a les anotacions.</translation>
    </message>
    <message>
        <source>You have struck every combination. Click one to bring it back.</source>
        <translation>Has ratllat totes les combinacions. Fes clic en una per recuperar-la.</translation>
    </message>
    <message numerus="yes">
        <source>%n combination(s) left. Click one to strike it.</source>
        <translation>
            <numerusform>Només queda una combinació.</numerusform>
            <numerusform>Queden %n combinacions. Fes clic en una per ratllar-la.</numerusform>
        </translation>
    </message>
    <message>
        <source>They all have {the digits}.</source>
        <translation>Totes tenen {the digits}.</translation>
    </message>
    <message>
        <source>%1, struck</source>
        <extracomment>For a screen reader. %1 is a sum such as 1+5+9.</extracomment>
        <translation>%1, ratllada</translation>
    </message>
    <message>
        <source>Combinations</source>
        <translation>Combinacions</translation>
    </message>
</context>
<context>
    <name>pasapas::ChainBox</name>
    <message>
        <source>A chain in Eureka notation</source>
        <translation>Una cadena en notació Eureka</translation>
    </message>
    <message>
        <source>Check it</source>
        <translation>Corregeix</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Tanca</translation>
    </message>
    <message>
        <source>Write = for a strong link and - for a weak one. (5)r4c78 is a group, and (1=239)r5c123 an almost locked set.</source>
        <translation>Escriu = per a un enllaç fort i - per a un de feble. (5)r4c78 és una agrupació, i (1=239)r5c123 un conjunt gairebé tancat.</translation>
    </message>
</context>
<context>
    <name>pasapas::CheckTool</name>
    <message>
        <source>Checking the givens…</source>
        <translation>S’estan comprovant els números inicials…</translation>
    </message>
    <message>
        <source>Type a puzzle in</source>
        <translation>Escriu un sudoku</translation>
    </message>
    <message>
        <source>More than one solution</source>
        <translation>Més d’una solució</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Comprovació</translation>
    </message>
</context>
<context>
    <name>pasapas::Checks</name>
    <message>
        <source>First select a cell that you have filled.</source>
        <translation>Primer selecciona una casella que hagis omplert.</translation>
    </message>
    <message>
        <source>%1 = %2 is wrong.</source>
        <extracomment>%1 is a cell, and %2 the digit in it.</extracomment>
        <translation>%1 = %2 és incorrecte.</translation>
    </message>
    <message>
        <source>%1 = %2 is right.</source>
        <translation>%1 = %2 és correcte.</translation>
    </message>
    <message>
        <source>The solution is still being worked out. Try again in a moment.</source>
        <translation>Encara s’està calculant la solució. Torna-ho a provar d’aquí a un moment.</translation>
    </message>
    <message>
        <source>The puzzle has no solution to check against.</source>
        <translation>El sudoku no té cap solució amb què comparar.</translation>
    </message>
    <message>
        <source>All your digits are right so far.</source>
        <translation>De moment, tots els teus números són correctes.</translation>
    </message>
    <message numerus="yes">
        <source>%n digit(s) are wrong.</source>
        <translation>
            <numerusform>Hi ha un número incorrecte.</numerusform>
            <numerusform>Hi ha %n números incorrectes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing can be checked while a rule is unread.</source>
        <translation>No es pot comprovar res si hi ha una regla sense llegir.</translation>
    </message>
    <message>
        <source>You have struck the right digit from {cells}.</source>
        <translation>Has ratllat el número correcte {of cells}.</translation>
    </message>
    <message>
        <source>The setter&apos;s solution has nothing in that cell.</source>
        <translation>La solució de l’autor no té res en aquesta casella.</translation>
    </message>
    <message>
        <source>First select the cell that you want to be shown.</source>
        <translation>Primer selecciona la casella que vols veure.</translation>
    </message>
</context>
<context>
    <name>pasapas::CodeView</name>
    <message>
        <source>The running line: %1</source>
        <extracomment>For a screen reader. %1 is a line of pseudocode.</extracomment>
        <translation>Línia que s’executa: %1</translation>
    </message>
</context>
<context>
    <name>pasapas::CollectionModel</name>
    <message>
        <source>Puzzle %L1</source>
        <translation>Sudoku %L1</translation>
    </message>
    <message>
        <source>Unreadable</source>
        <translation>Il·legible</translation>
    </message>
    <message>
        <source>The same as puzzle %L1</source>
        <translation>El mateix que el sudoku %L1</translation>
    </message>
    <message>
        <source>Pasted puzzles</source>
        <translation>Sudokus enganxats</translation>
    </message>
</context>
<context>
    <name>pasapas::Comparison</name>
    <message>
        <source>Measuring…</source>
        <translation>S’està mesurant…</translation>
    </message>
    <message>
        <source>Even with the fillers, the solver stops at its limit of %L1 steps.</source>
        <translation>Fins i tot amb els emplenaments, el resolutor s’atura al seu límit de %L1 passos.</translation>
    </message>
    <message numerus="yes">
        <source>Plain backtracking is still lost at the limit of %L1 steps. With both fillers, %Ln step(s) are enough.</source>
        <translation>
            <numerusform>Tota sola, la tornada enrere arriba al límit de %L1 passos sense solució. Amb els dos emplenaments, n’hi ha prou amb un pas.</numerusform>
            <numerusform>Tota sola, la tornada enrere arriba al límit de %L1 passos sense solució. Amb els dos emplenaments, n’hi ha prou amb %Ln passos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Here the fillers save few steps, but each of theirs is a proof and not a guess.</source>
        <translation>Aquí els emplenaments estalvien pocs passos, però cada pas que fan és una demostració i no una suposició.</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Passos</translation>
    </message>
    <message>
        <source>Guesses</source>
        <translation>Suposicions</translation>
    </message>
    <message>
        <source>Dead ends</source>
        <translation>Carrerons</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Temps</translation>
    </message>
    <message>
        <source>Plain backtracking</source>
        <translation>Només tornada enrere</translation>
    </message>
    <message>
        <source>With the basic filler</source>
        <translation>Amb l’emplenament bàsic</translation>
    </message>
    <message>
        <source>With both fillers</source>
        <translation>Amb els dos emplenaments</translation>
    </message>
    <message>
        <source>With every technique</source>
        <translation>Amb totes les tècniques</translation>
    </message>
    <message>
        <source>Steps, on a logarithmic scale: each line is ten times the one before</source>
        <translation>Passos, en escala logarítmica: cada línia val deu vegades l’anterior</translation>
    </message>
    <message>
        <source>Plain backtracking takes about %L1 times as many steps as both fillers. Each digit that a filler proves is a guess not made, and a whole branch never searched.</source>
        <translation>La tornada enrere tota sola fa unes %L1 vegades més passos que amb els dos emplenaments. Cada número demostrat per un emplenament estalvia una suposició i tota una branca de l’arbre.</translation>
    </message>
    <message>
        <source>Your tree</source>
        <translation>El teu arbre</translation>
    </message>
    <message>
        <source>The solver&apos;s tree</source>
        <translation>L’arbre del resolutor</translation>
    </message>
    <message>
        <source>Logarithmic scale</source>
        <translation>Escala logarítmica</translation>
    </message>
    <message>
        <source>Branches</source>
        <translation>Branques</translation>
    </message>
    <message>
        <source>Your cells had %L1 options on average, and the solver&apos;s %L2. One solve depends much on luck.</source>
        <translation>Les teves caselles tenien %L1 opcions de mitjana i les del resolutor, %L2. Una sola resolució depèn molt de la sort.</translation>
    </message>
    <message>
        <source>Over %L1 solves of this puzzle with guesses at random, cells with the fewest options lead to %L2 dead ends on average, and those with the most to %L3.</source>
        <translation>En %L1 resolucions d’aquest sudoku amb suposicions a l’atzar, les caselles amb menys opcions porten a %L2 carrerons sense sortida de mitjana i les que en tenen més, a %L3.</translation>
    </message>
    <message>
        <source>Only one option is right, so the fewer there are, the fewer wrong branches there can be to search.</source>
        <translation>Només una opció és la bona: com menys n’hi ha, menys branques falses pot caldre explorar.</translation>
    </message>
</context>
<context>
    <name>pasapas::CompleteActivity</name>
    <message>
        <source>Your turn</source>
        <translation>Et toca</translation>
    </message>
    <message>
        <source>Help me</source>
        <translation>Ajuda’m</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Resolt!</translation>
    </message>
    <message>
        <source>Every row, column and box has each digit once. A large sudoku has just the same rules.</source>
        <translation>Cada fila, cada columna i cada bloc tenen cada número una sola vegada. Un sudoku gran té exactament les mateixes regles.</translation>
    </message>
    <message>
        <source>Not so</source>
        <translation>No pot ser</translation>
    </message>
    <message>
        <source>Write it</source>
        <translation>Escriu-lo</translation>
    </message>
    <message>
        <source>Try again.</source>
        <translation>Torna-ho a provar.</translation>
    </message>
    <message>
        <source>Finish this grid. Click an empty cell, and then choose its digit in the palette or type it. Look for a row, a column or a box that lacks only one.</source>
        <translation>Acaba aquest sudoku. Fes clic en una casella buida i després tria’n el número a la paleta o tecleja’l. Busca una fila, una columna o un bloc on només en falti un.</translation>
    </message>
</context>
<context>
    <name>pasapas::ConflictTool</name>
    <message>
        <source>Looking for the clues that conflict… %1%</source>
        <translation>S’estan buscant les condicions que es contradiuen… %1&#xa0;%</translation>
    </message>
    <message>
        <source>Previous step</source>
        <translation>Pas anterior</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Pas següent</translation>
    </message>
    <message>
        <source>Back to the draft</source>
        <translation>Torna a l’esborrany</translation>
    </message>
    <message>
        <source>Show me why</source>
        <translation>Mostra’m per què</translation>
    </message>
    <message>
        <source>These rules and givens cannot all be kept. Undo takes back the last.</source>
        <translation>Aquestes regles i aquests números inicials són incompatibles. «Desfés» treu l’últim canvi.</translation>
    </message>
    <message>
        <source>step %1 of %2</source>
        <translation>pas %1 de %2</translation>
    </message>
    <message>
        <source>The board now has only the clues that conflict.</source>
        <translation>Ara la graella només té les condicions que es contradiuen.</translation>
    </message>
    <message>
        <source>No solution</source>
        <translation>Sense solució</translation>
    </message>
    <message>
        <source>No short proof has been found from those clues alone, so this one may use the others too.</source>
        <translation>No s’ha trobat cap demostració curta només amb aquelles condicions, de manera que potser aquesta també fa servir les altres.</translation>
    </message>
</context>
<context>
    <name>pasapas::ConstraintsTool</name>
    <message>
        <source>To have a general solver search from these rules alone, install Z3. On Debian or Ubuntu its package is called z3.</source>
        <translation>Perquè un resolutor general busqui la solució només a partir d’aquestes regles, instal·la el Z3. A Debian o Ubuntu, el paquet es diu z3.</translation>
    </message>
    <message>
        <source>Z3 answers “unsat”: there is no solution. It took %L1 ms, and Pas a Pas took %L2 ms.</source>
        <translation>El Z3 respon «unsat»: no hi ha solució. Ha trigat %L1 ms, i Pas a Pas, %L2 ms.</translation>
    </message>
    <message>
        <source>Z3 answers “sat”: from the rules alone, it has found a solution.</source>
        <translation>El Z3 respon «sat»: només a partir de les regles, ha trobat una solució.</translation>
    </message>
    <message>
        <source>Z3 ended without an answer.</source>
        <translation>El Z3 ha acabat sense respondre.</translation>
    </message>
    <message>
        <source>An integer for each cell</source>
        <translation>Un enter per casella</translation>
    </message>
    <message>
        <source>An array of arrays</source>
        <translation>Un vector de vectors</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Codificació</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Desa…</translation>
    </message>
    <message>
        <source>Constraints</source>
        <translation>Restriccions</translation>
    </message>
    <message>
        <source>Z3 is searching, for %1 seconds at most…</source>
        <translation>El Z3 està buscant (%1 segons com a màxim)…</translation>
    </message>
    <message>
        <source>Z3 answers “unknown”: it gave up, which does not say whether there is a solution.</source>
        <translation>El Z3 respon «unknown»: s’ha rendit sense aclarir si hi ha solució.</translation>
    </message>
    <message>
        <source>Z3 found no answer within its limit of %1 seconds.</source>
        <translation>El Z3 no ha trobat cap resposta en el límit de %1 segons.</translation>
    </message>
    <message>
        <source>Z3 reports an error: %1</source>
        <extracomment>%1 is Z3&apos;s own message, in English.</extracomment>
        <translation>El Z3 informa d’un error: %1</translation>
    </message>
</context>
<context>
    <name>pasapas::CostActivity</name>
    <message>
        <source>What it costs</source>
        <translation>Quant costa</translation>
    </message>
    <message>
        <source>{size}: {plain} steps by plain backtracking, and {fillers} with the fillers.</source>
        <translation>{size}: {plain} passos només amb tornada enrere i {fillers} amb els emplenaments.</translation>
    </message>
    <message>
        <source>Every guess multiplies the branches, so the cost explodes as the board grows. Each digit that a filler proves is a whole branch never searched.</source>
        <translation>Cada suposició multiplica les branques, de manera que el cost es dispara quan el tauler creix. Cada número demostrat per un emplenament estalvia explorar tota una branca.</translation>
    </message>
    <message>
        <source>Solve a %1</source>
        <translation>Resol un %1</translation>
    </message>
    <message>
        <source>A computer can do without the fillers, and guess in every cell. That is called plain backtracking. Let us count the steps that each way takes.</source>
        <translation>Un ordinador pot prescindir dels emplenaments i fer una suposició a cada casella. Se’n diu tornada enrere pura. Comptem quants passos calen de cada manera.</translation>
    </message>
    <message>
        <source>The tree is that of plain backtracking on this board.</source>
        <translation>L’arbre és el de la tornada enrere pura en aquesta graella.</translation>
    </message>
</context>
<context>
    <name>pasapas::CreatePage</name>
    <message numerus="yes">
        <source>%n given(s)</source>
        <translation>
            <numerusform>%n número inicial</numerusform>
            <numerusform>%n números inicials</numerusform>
        </translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>Juga-hi</translation>
    </message>
    <message>
        <source>Watch it</source>
        <translation>Observa’l</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Desfés</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Refés</translation>
    </message>
    <message>
        <source>Undo brings back the draft that was here.</source>
        <translation>Amb «Desfés» recuperes l’esborrany que hi havia.</translation>
    </message>
    <message>
        <source>Leave the cell blank; go back a cell</source>
        <translation>Deixa la casella buida; torna a l’anterior</translation>
    </message>
    <message>
        <source>Mend the regions or the cages first. The board is kept here as it is, even if you quit.</source>
        <translation>Corregeix primer les regions o les gàbies. La graella es conserva aquí tal com és, encara que surtis.</translation>
    </message>
    <message>
        <source>%1 What could be read is on the board, for you to mend. Your game is as you left it, and Undo brings back your draft.</source>
        <translation>%1 El que s’ha pogut llegir és a la graella perquè ho corregeixis. La partida continua com l’has deixada i amb «Desfés» recuperes l’esborrany.</translation>
    </message>
    <message>
        <source>%1 What could be read is on the board, for you to mend. Your game is as you left it.</source>
        <extracomment>%1 names the line and the cause.</extracomment>
        <translation>%1 El que s’ha pogut llegir és a la graella perquè ho corregeixis. La partida continua com l’has deixada.</translation>
    </message>
    <message>
        <source>There are no more cells. Backspace goes back to the last one, and Enter starts the game.</source>
        <translation>No hi ha més caselles. Amb Retrocés tornes a l’última i amb Retorn comences la partida.</translation>
    </message>
    <message>
        <source>0, Space or a dot; Backspace</source>
        <translation>0, Espai o un punt; Retrocés</translation>
    </message>
    <message>
        <source>Type a digit that was written by hand</source>
        <translation>Escriu un número posat a mà</translation>
    </message>
    <message>
        <source>Shift or Ctrl with a digit</source>
        <translation>Maj o Ctrl amb un número</translation>
    </message>
    <message>
        <source>Switch between printed and handwritten digits</source>
        <translation>Canvia entre números impresos i posats a mà</translation>
    </message>
    <message>
        <source>Play the puzzle; after the last cell, Enter alone does it</source>
        <translation>Juga al sudoku; després de l’última casella, n’hi ha prou amb Retorn</translation>
    </message>
    <message>
        <source>Had you begun it on paper? Choose By hand, or press +, and type your own digits too. Then choose Play it.</source>
        <translation>Ja l’havies començat en paper? Tria «A mà», o prem +, i escriu també els teus números. Després tria «Juga-hi».</translation>
    </message>
    <message>
        <source>Type the cells row by row: the cursor moves on by itself. Space, 0 or a dot leaves a blank, and Backspace goes back.</source>
        <translation>Escriu les caselles fila a fila: el cursor avança tot sol. L’espai, el 0 o un punt en deixen una de buida, i Retrocés torna enrere.</translation>
    </message>
    <message>
        <source>If you have already written some digits by hand, hold Shift as you type those.</source>
        <translation>Si ja hi has posat números a mà, escriu-los amb Maj premuda.</translation>
    </message>
    <message>
        <source>Type the digits that you wrote by hand, right or wrong: they will be yours in the game. The cursor skips the printed ones, and Space, 0 or a dot leaves a blank.</source>
        <translation>Escriu els números que has posat a mà, siguin correctes o no: a la partida seran teus. El cursor se salta els impresos, i l’espai, el 0 o un punt deixen la casella buida.</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Títol</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>Its SudokuPad link is on the clipboard.</source>
        <translation>L’enllaç de SudokuPad és al porta-retalls.</translation>
    </message>
    <message>
        <source>Copy its link</source>
        <translation>Copia’n l’enllaç</translation>
    </message>
    <message>
        <source>To draw cages, thermometers or dots, choose Rules.</source>
        <translation>Per dibuixar gàbies, termòmetres o punts, tria «Regles».</translation>
    </message>
    <message>
        <source>To mend it, choose Rules.</source>
        <translation>Per arreglar-ho, tria «Regles».</translation>
    </message>
    <message>
        <source>Put the picture away</source>
        <translation>Treu la imatge</translation>
    </message>
    <message>
        <source>Choose each rule from the list, and trace it over the picture.</source>
        <translation>Tria cada regla de la llista i calca-la damunt de la imatge.</translation>
    </message>
    <message>
        <source>Open the picture again to trace them, or choose Rules and draw them.</source>
        <translation>Torna a obrir la imatge per calcar-les, o tria «Regles» i dibuixa-les.</translation>
    </message>
    <message>
        <source>Use it as it is</source>
        <translation>Fes-lo servir tal com és</translation>
    </message>
</context>
<context>
    <name>pasapas::DailyPanel</name>
    <message>
        <source>Calendar of daily puzzles</source>
        <translation>Calendari dels sudokus del dia</translation>
    </message>
    <message numerus="yes">
        <source>Streak: %n day(s)</source>
        <translation>
            <numerusform>Ratxa: %n dia</numerusform>
            <numerusform>Ratxa: %n dies</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Longest: %n day(s)</source>
        <translation>
            <numerusform>La més llarga: %n dia</numerusform>
            <numerusform>La més llarga: %n dies</numerusform>
        </translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>Dificultat</translation>
    </message>
    <message>
        <source>✓ Solved</source>
        <translation>✓ Resolt</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation>Mes anterior</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>Mes següent</translation>
    </message>
</context>
<context>
    <name>pasapas::DigitPad</name>
    <message numerus="yes">
        <source>%1, %n left to place</source>
        <extracomment>For a screen reader. %1 is a digit of the palette.</extracomment>
        <translation>
            <numerusform>%1, en falta un per posar</numerusform>
            <numerusform>%1, en falten %n per posar</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>pasapas::DisguiseTool</name>
    <message>
        <source>Not a puzzle yet</source>
        <translation>Encara no és un sudoku</translation>
    </message>
    <message>
        <source>Paste its cells, with a dot or a 0 for each blank.</source>
        <translation>Enganxa’n les caselles, amb un punt o un 0 a cada casella buida.</translation>
    </message>
    <message>
        <source>The same puzzle</source>
        <translation>El mateix sudoku</translation>
    </message>
    <message>
        <source>Different puzzles</source>
        <translation>Sudokus diferents</translation>
    </message>
    <message>
        <source>No way of moving lines and renaming digits turns one into the other.</source>
        <translation>No hi ha cap manera de moure línies i canviar números que converteixi l’un en l’altre.</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Files</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Columnes</translation>
    </message>
    <message>
        <source>Bands</source>
        <translation>Bandes</translation>
    </message>
    <message>
        <source>Stacks</source>
        <translation>Piles</translation>
    </message>
    <message>
        <source>Digits</source>
        <translation>Números</translation>
    </message>
    <message>
        <source>What to swap</source>
        <translation>Què cal intercanviar</translation>
    </message>
    <message>
        <source>The first to swap</source>
        <translation>El primer element de l’intercanvi</translation>
    </message>
    <message>
        <source>The second to swap</source>
        <translation>El segon element de l’intercanvi</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Intercanvia</translation>
    </message>
    <message>
        <source>Transpose</source>
        <translation>Transposa</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Gira</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Reflecteix</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>Barreja</translation>
    </message>
    <message>
        <source>Canonical form</source>
        <translation>Forma canònica</translation>
    </message>
    <message>
        <source>The first of all its disguises, in the order of a dictionary</source>
        <translation>La primera de totes les seves disfresses, en l’ordre del diccionari</translation>
    </message>
    <message>
        <source>Paste another puzzle to see if it is the same</source>
        <translation>Enganxa un altre sudoku per saber si és el mateix</translation>
    </message>
    <message>
        <source>The same puzzle, in disguise</source>
        <translation>El mateix sudoku, disfressat</translation>
    </message>
    <message>
        <source>A band is a row of boxes, and a stack is a column of them. Swapping bands, stacks, digits, or two lines that cross the same boxes changes how a puzzle looks, but not how it is solved.</source>
        <translation>Una banda és una fila de blocs i una pila n’és una columna. Intercanviar bandes, piles, números o dues línies que travessen els mateixos blocs canvia l’aspecte d’un sudoku, però no com es resol.</translation>
    </message>
    <message>
        <source>Disguise</source>
        <translation>Disfressa</translation>
    </message>
</context>
<context>
    <name>pasapas::DraftEditor</name>
    <message>
        <source>Leave blank</source>
        <translation>Deixa-la buida</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Esborra</translation>
    </message>
    <message>
        <source>Clear the board</source>
        <translation>Buida la graella</translation>
    </message>
    <message>
        <source>Printed</source>
        <translation>Impresos</translation>
    </message>
    <message>
        <source>Type the givens, which the puzzle comes with.</source>
        <translation>Escriu els números inicials, els que ja porta el sudoku.</translation>
    </message>
    <message>
        <source>By hand</source>
        <translation>A mà</translation>
    </message>
    <message>
        <source>Type the digits that you have already written. They will be yours in the game.</source>
        <translation>Escriu els números que ja hi has posat. A la partida seran teus.</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regles</translation>
    </message>
    <message>
        <source>Draw cages, regions, thermometers, dots and other rules, and fill in givens.</source>
        <translation>Dibuixa gàbies, regions, termòmetres, punts i altres regles, i posa els números inicials.</translation>
    </message>
</context>
<context>
    <name>pasapas::DrawingBar</name>
    <message>
        <source>Strong link</source>
        <translation>Enllaç fort</translation>
    </message>
    <message>
        <source>A solid line: at least one of the two candidates is true (S)</source>
        <translation>Una línia contínua: almenys un dels dos candidats és cert (S)</translation>
    </message>
    <message>
        <source>Weak link</source>
        <translation>Enllaç feble</translation>
    </message>
    <message>
        <source>A dashed line: the two candidates cannot both be true (Shift+S)</source>
        <translation>Una línia discontínua: els dos candidats no poden ser certs alhora (Maj+S)</translation>
    </message>
    <message>
        <source>Clear all</source>
        <translation>Treu-ho tot</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fet</translation>
    </message>
    <message>
        <source>Check it</source>
        <translation>Corregeix</translation>
    </message>
    <message>
        <source>By turns</source>
        <translation>Alternats</translation>
    </message>
    <message>
        <source>Draw a whole chain, strong and weak by turns (G)</source>
        <translation>Dibuixa una cadena sencera, alternant enllaços forts i febles (G)</translation>
    </message>
</context>
<context>
    <name>pasapas::ExampleBar</name>
    <message>
        <source>Back to my game</source>
        <translation>Torna a la meva partida</translation>
    </message>
    <message>
        <source>Or watch a short example:</source>
        <translation>O mira un exemple curt:</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Exemples</translation>
    </message>
</context>
<context>
    <name>pasapas::ExportActions</name>
    <message>
        <source>That format is for classic 9×9 puzzles. This one can be a line of cells, a text grid or a picture.</source>
        <translation>Aquest format és per a sudokus clàssics de 9×9. El teu es pot exportar com a línia de caselles, graella de text o imatge.</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>S’ha desat com a %1</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>S’ha copiat.</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>S’ha desat com a %1.</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>E&amp;xporta</translation>
    </message>
    <message>
        <source>Copy &amp;as</source>
        <translation>Copia com &amp;a</translation>
    </message>
    <message>
        <source>Save &amp;a copy…</source>
        <translation>Desa’n &amp;una còpia…</translation>
    </message>
    <message>
        <source>&amp;Copy the puzzle</source>
        <translation>&amp;Copia el sudoku</translation>
    </message>
    <message>
        <source>Picture (PNG)</source>
        <translation>Imatge (PNG)</translation>
    </message>
    <message>
        <source>Picture (SVG)</source>
        <translation>Imatge (SVG)</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Imatge</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Imprimeix…</translation>
    </message>
    <message>
        <source>A SudokuPad link cannot hold a magic square.</source>
        <translation>Un enllaç de SudokuPad no pot contenir un quadrat màgic.</translation>
    </message>
    <message>
        <source>Search tree (PNG)</source>
        <translation>Arbre de cerca (PNG)</translation>
    </message>
    <message>
        <source>Search tree (SVG)</source>
        <translation>Arbre de cerca (SVG)</translation>
    </message>
    <message>
        <source>There is no search tree here. Open Watch on a puzzle that needs a guess.</source>
        <translation>Aquí no hi ha cap arbre de cerca. Obre «Observa» amb un sudoku que necessiti alguna suposició.</translation>
    </message>
</context>
<context>
    <name>pasapas::FetchQuestion</name>
    <message>
        <source>Fetch this puzzle from sudokupad.app?</source>
        <translation>Vols baixar aquest sudoku de sudokupad.app?</translation>
    </message>
    <message>
        <source>The link is a short one, so its puzzle is on that site. Pas a Pas would send it the puzzle&apos;s id, “%1”, and the site would see your internet address. Nothing about you or your games is sent.</source>
        <translation>L’enllaç és curt, de manera que el sudoku és en aquell lloc web. Pas a Pas hi enviaria l’identificador del sudoku, «%1», i el lloc veuria la teva adreça d’internet. No s’envia res sobre tu ni sobre les teves partides.</translation>
    </message>
    <message>
        <source>&amp;Remember my answer</source>
        <translation>&amp;Recorda la resposta</translation>
    </message>
    <message>
        <source>You can change it later in the Game menu.</source>
        <translation>Més endavant la pots canviar al menú «Joc».</translation>
    </message>
    <message>
        <source>&amp;Fetch it</source>
        <translation>&amp;Baixa’l</translation>
    </message>
    <message>
        <source>Do &amp;not fetch it</source>
        <translation>&amp;No el baixis</translation>
    </message>
</context>
<context>
    <name>pasapas::FewestTool</name>
    <message>
        <source>Trying the puzzle without each given…</source>
        <translation>S’està provant el sudoku sense cada número inicial…</translation>
    </message>
    <message>
        <source>Minimal for its symmetry</source>
        <translation>Mínim per a la seva simetria</translation>
    </message>
    <message>
        <source>No more givens can go without breaking the symmetry.</source>
        <translation>No es pot treure cap número inicial més sense trencar la simetria.</translation>
    </message>
    <message>
        <source>More than one solution</source>
        <translation>Més d’una solució</translation>
    </message>
    <message>
        <source>No given can go until there is just one. The search uses the first solution.</source>
        <translation>No es pot treure cap número inicial mentre no hi hagi una sola solució. La cerca fa servir la primera solució.</translation>
    </message>
    <message>
        <source>Minimal</source>
        <translation>Mínim</translation>
    </message>
    <message>
        <source>Without any one of its givens, this puzzle would have several solutions.</source>
        <translation>Si es tragués qualsevol dels seus números inicials, aquest sudoku tindria diverses solucions.</translation>
    </message>
    <message numerus="yes">
        <source>%n redundant given(s)</source>
        <translation>
            <numerusform>Sobra un número inicial</numerusform>
            <numerusform>Sobren %n números inicials</numerusform>
        </translation>
    </message>
    <message>
        <source>The puzzle would keep its one solution without any one of [guess|the ringed givens], though perhaps not without two.</source>
        <translation>El sudoku continuaria tenint una sola solució si es tragués qualsevol dels [guess|números encerclats], però potser no si se’n traguessin dos.</translation>
    </message>
    <message>
        <source>Reduce it</source>
        <translation>Redueix-lo</translation>
    </message>
    <message>
        <source>Keep the symmetry</source>
        <translation>Conserva la simetria</translation>
    </message>
    <message>
        <source>Watch the search step by step</source>
        <translation>Observa la cerca pas a pas</translation>
    </message>
    <message>
        <source>Fewest</source>
        <translation>Mínim</translation>
    </message>
    <message>
        <source>It has one solution with no givens at all.</source>
        <translation>Té una sola solució sense cap número inicial.</translation>
    </message>
</context>
<context>
    <name>pasapas::FirstHour</name>
    <message>
        <source>Guided first game</source>
        <translation>Primera partida guiada</translation>
    </message>
</context>
<context>
    <name>pasapas::FirstHourCard</name>
    <message>
        <source>Leave for now</source>
        <translation>Deixa-ho per ara</translation>
    </message>
</context>
<context>
    <name>pasapas::FormulaBox</name>
    <message>
        <source>Copied</source>
        <translation>Copiada</translation>
    </message>
    <message>
        <source>Eureka notation</source>
        <translation>Notació Eureka</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copia</translation>
    </message>
    <message>
        <source>= is a [true|strong link], drawn solid: its ends are not both false. - is a [false|weak link], drawn dashed: they are not both true.</source>
        <translation>= és un [true|enllaç fort], de traç continu: els extrems no són tots dos falsos. - és un [false|enllaç feble], de traç discontinu: no són tots dos certs.</translation>
    </message>
</context>
<context>
    <name>pasapas::GameStarter</name>
    <message>
        <source>No such puzzle turned up in a minute. Try again, or ask for a wider range of ratings.</source>
        <translation>No ha sortit cap sudoku així en un minut. Torna-ho a provar, o demana un interval de puntuacions més ampli.</translation>
    </message>
</context>
<context>
    <name>pasapas::GamesModel</name>
    <message>
        <source>This game cannot be opened</source>
        <translation>Aquesta partida no es pot obrir</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>Sudoku</translation>
    </message>
    <message>
        <source>My games</source>
        <translation>Les meves partides</translation>
    </message>
</context>
<context>
    <name>pasapas::GradeButton</name>
    <message>
        <source>This board has no puzzles of this grade.</source>
        <translation>Aquest tauler no té sudokus d’aquesta dificultat.</translation>
    </message>
    <message>
        <source>Just look for where each digit fits. Start here if you are new.</source>
        <translation>Només cal mirar on pot anar cada número. Si no hi has jugat mai, comença aquí.</translation>
    </message>
    <message>
        <source>Also work out which digit is left for a cell. You can do without notes.</source>
        <translation>Dedueix també quin número queda per a una casella. No calen anotacions.</translation>
    </message>
    <message>
        <source>Take notes, and rule digits out with pairs and triples.</source>
        <translation>Fes anotacions i descarta números amb parelles i trios.</translation>
    </message>
    <message>
        <source>Note every option, and find patterns that cross the board.</source>
        <translation>Anota totes les opcions i troba patrons que travessen la graella.</translation>
    </message>
    <message>
        <source>Follow long chains: if this digit goes here, that one goes there.</source>
        <translation>Segueix cadenes llargues: si aquest número va aquí, aquell va allà.</translation>
    </message>
</context>
<context>
    <name>pasapas::GuessActivity</name>
    <message>
        <source>Your turn</source>
        <translation>Et toca</translation>
    </message>
    <message>
        <source>Not so</source>
        <translation>No pot ser</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Resolt!</translation>
    </message>
    <message>
        <source>Lucky!</source>
        <translation>Quina sort!</translation>
    </message>
    <message>
        <source>You guessed right, and the grid is full. To see what happens when a guess is wrong, start again and try another digit in the same cell.</source>
        <translation>Ho has encertat i la graella és plena. Per veure què passa quan una suposició és falsa, torna a començar i prova un altre número a la mateixa casella.</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Torna a començar</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Tira enrere</translation>
    </message>
    <message>
        <source>Fill in what follows</source>
        <translation>Omple el que se’n dedueix</translation>
    </message>
    <message>
        <source>We guess that [guess|{cell} is {digit}]. The tree keeps track of each guess.</source>
        <translation>Suposem que [guess|{cell} és {digit}]. L’arbre porta el compte de les suposicions.</translation>
    </message>
    <message>
        <source>The fillers are stuck on this board too. Select an empty cell, and choose one of its notes as your guess.</source>
        <translation>En aquesta graella els emplenaments també s’encallen. Selecciona una casella buida i tria com a suposició una de les seves anotacions.</translation>
    </message>
    <message>
        <source>The fillers are stuck again. Select an empty cell, and choose one of its notes as your guess.</source>
        <translation>Els emplenaments es tornen a encallar. Selecciona una casella buida i tria com a suposició una de les seves anotacions.</translation>
    </message>
    <message>
        <source>Guess for me</source>
        <translation>Tria tu per mi</translation>
    </message>
    <message>
        <source>The grid is full. In the tree, each red branch is a guess that failed, and the green one leads to the solution.</source>
        <translation>La graella és plena. A l’arbre, cada branca vermella és una suposició que ha fallat i la verda porta a la solució.</translation>
    </message>
</context>
<context>
    <name>pasapas::GuideCard</name>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>The clock has stopped, and the board is covered.</source>
        <translation>El rellotge s’ha aturat i la graella està tapada.</translation>
    </message>
    <message>
        <source>You finished in {time}, all by yourself. Well done!</source>
        <extracomment>{time} reads &quot;04:12&quot;.</extracomment>
        <translation>Has acabat en {time}, sense cap ajuda. Molt bé!</translation>
    </message>
    <message numerus="yes">
        <source>You finished in {time}, with %n hint(s). Well done!</source>
        <translation>
            <numerusform>Has acabat en {time}, amb una pista. Molt bé!</numerusform>
            <numerusform>Has acabat en {time}, amb %n pistes. Molt bé!</numerusform>
        </translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Resolt!</translation>
    </message>
    <message>
        <source>Techniques to practise</source>
        <translation>Tècniques per practicar</translation>
    </message>
    <message>
        <source>You wrote no wrong digit.</source>
        <translation>No has escrit cap número incorrecte.</translation>
    </message>
    <message numerus="yes">
        <source>You wrote %n wrong digit(s) on the way.</source>
        <translation>
            <numerusform>Pel camí has escrit un número incorrecte.</numerusform>
            <numerusform>Pel camí has escrit %n números incorrectes.</numerusform>
        </translation>
    </message>
    <message>
        <source>The green frames of Mark showed you where digits go.</source>
        <translation>En marcar números, els requadres verds t’han mostrat on anaven.</translation>
    </message>
    <message>
        <source>You had your digits checked.</source>
        <translation>Has fet comprovar els teus números.</translation>
    </message>
    <message>
        <source>The program filled in singles for you.</source>
        <translation>El programa t’ha omplert les caselles d’una sola opció.</translation>
    </message>
    <message>
        <source>You watched the solver work on this puzzle.</source>
        <translation>Has observat el resolutor en aquest sudoku.</translation>
    </message>
    <message>
        <source>You finished in {time}. Well done!</source>
        <translation>Has acabat en {time}. Molt bé!</translation>
    </message>
    <message>
        <source>A game with help does not count for your best time.</source>
        <translation>Una partida amb ajuda no compta per al teu millor temps.</translation>
    </message>
    <message>
        <source>These techniques needed a hint. Choose one to go back to where you were stuck, and try it yourself.</source>
        <translation>Amb aquestes tècniques has necessitat una pista. Tria’n una per tornar on t’has encallat i provar-ho tu.</translation>
    </message>
    <message>
        <source>This puzzle came already finished, and every digit is right.</source>
        <translation>Aquest sudoku ja venia acabat, i tots els números són correctes.</translation>
    </message>
</context>
<context>
    <name>pasapas::HintPanel</name>
    <message>
        <source>Back</source>
        <translation>Enrere</translation>
    </message>
    <message>
        <source>I see it</source>
        <translation>Ja ho veig</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Tanca</translation>
    </message>
    <message>
        <source>Steps available now</source>
        <translation>Passos possibles ara</translation>
    </message>
    <message>
        <source>Just the digit</source>
        <translation>Només el número</translation>
    </message>
    <message>
        <source>Next line</source>
        <translation>Línia següent</translation>
    </message>
    <message>
        <source>Go back to before the mistake</source>
        <translation>Torna fins abans de l’error</translation>
    </message>
    <message>
        <source>Steps applied</source>
        <translation>Passos aplicats</translation>
    </message>
    <message>
        <source>Show a digit</source>
        <translation>Mostra un número</translation>
    </message>
    <message>
        <source>Search on</source>
        <translation>Continua buscant</translation>
    </message>
    <message>
        <source>Clear the basics</source>
        <translation>Neteja bàsica</translation>
    </message>
    <message>
        <source>Searching: %1% of the work allowed…</source>
        <translation>S’està buscant: %1 % de la feina prevista…</translation>
    </message>
    <message numerus="yes">
        <source>Go back to before the mistake, taking out %n digit(s)</source>
        <translation>
            <numerusform>Desfés fins abans de l’error (treu un número)</numerusform>
            <numerusform>Desfés fins abans de l’error (treu %n números)</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>pasapas::HittingSetActivity</name>
    <message>
        <source>Right!</source>
        <translation>Correcte!</translation>
    </message>
    <message numerus="yes">
        <source>These %n given(s) hit every set, so they leave one solution. No choice of fewer does.</source>
        <translation>
            <numerusform>Aquest número inicial toca tots els conjunts, de manera que deixa una sola solució. Amb menys no n’hi ha prou.</numerusform>
            <numerusform>Aquests %n números inicials toquen tots els conjunts, de manera que deixen una sola solució. Amb menys no n’hi ha prou.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every set is hit, so this is a proper puzzle. But {fewest} givens are enough: click one to take it out, and try others.</source>
        <translation>Tots els conjunts estan tocats, de manera que és un sudoku ben fet. Però n’hi ha prou amb {fewest} números inicials: fes clic en un per treure’l i prova’n d’altres.</translation>
    </message>
    <message numerus="yes">
        <source>Click cells to make them givens, and hit every unavoidable set with just {fewest}. There are %n set(s) still to hit, and [guess|one is shaded].</source>
        <translation>
            <numerusform>Fes clic a les caselles per convertir-les en números inicials i toca tots els conjunts inevitables amb només {fewest}. Encara falta tocar un conjunt: [guess|l’ombrejat].</numerusform>
            <numerusform>Fes clic a les caselles per convertir-les en números inicials i toca tots els conjunts inevitables amb només {fewest}. Encara falta tocar %n conjunts; [guess|un està ombrejat].</numerusform>
        </translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Et toca</translation>
    </message>
    <message>
        <source>Help me</source>
        <translation>Ajuda’m</translation>
    </message>
</context>
<context>
    <name>pasapas::Importer</name>
    <message>
        <source>It has more than %L1 puzzles. pasapas-cli can read any number.</source>
        <translation>Té més de %L1 sudokus. pasapas-cli en pot llegir tants com calgui.</translation>
    </message>
    <message>
        <source>It is a folder, not a file.</source>
        <translation>És una carpeta, no un fitxer.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Aquest fitxer no existeix.</translation>
    </message>
    <message>
        <source>The file may not be read.</source>
        <translation>No hi ha permís per llegir el fitxer.</translation>
    </message>
    <message>
        <source>The puzzle could not be read. %1</source>
        <translation>No s’ha pogut llegir el sudoku. %1</translation>
    </message>
    <message>
        <source>%1 could not be opened. %2</source>
        <extracomment>%1 is a file, and %2 a sentence that gives the cause.</extracomment>
        <translation>No s’ha pogut obrir %1. %2</translation>
    </message>
    <message>
        <source>There is no puzzle in %1.</source>
        <translation>No hi ha cap sudoku a %1.</translation>
    </message>
    <message>
        <source>There is no puzzle in that text. Copy its cells, with a dot or a 0 for each blank.</source>
        <translation>En aquest text no hi ha cap sudoku. Copia’n les caselles, amb un punt o un 0 a cada casella buida.</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Tots els fitxers</translation>
    </message>
    <message>
        <source>Puzzles, games and pictures</source>
        <translation>Sudokus, partides i imatges</translation>
    </message>
    <message>
        <source>Open a puzzle, a game or a picture</source>
        <translation>Obre un sudoku, una partida o una imatge</translation>
    </message>
    <message>
        <source>This is a short link, and you have chosen never to fetch from sudokupad.app. You can change that in the Game menu.</source>
        <translation>Aquest és un enllaç curt, i has triat no baixar mai res de sudokupad.app. Ho pots canviar al menú «Joc».</translation>
    </message>
    <message>
        <source>Fetching the puzzle from sudokupad.app…</source>
        <translation>S’està baixant el sudoku de sudokupad.app…</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>S’està llegint…</translation>
    </message>
    <message numerus="yes">
        <source>Reading: %Ln puzzle(s) so far…</source>
        <translation>
            <numerusform>S’està llegint: %Ln sudoku de moment…</numerusform>
            <numerusform>S’està llegint: %Ln sudokus de moment…</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>pasapas::JudgePanel</name>
    <message>
        <source>Apply it as my move</source>
        <translation>Aplica-ho com a jugada meva</translation>
    </message>
    <message>
        <source>It counts as no help (Enter)</source>
        <translation>No compta com a ajuda (Retorn)</translation>
    </message>
    <message>
        <source>How could it go on?</source>
        <translation>Com podria continuar?</translation>
    </message>
    <message>
        <source>It counts as a hint</source>
        <translation>Compta com una pista</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Tanca</translation>
    </message>
</context>
<context>
    <name>pasapas::Keypad</name>
    <message>
        <source>Keypad</source>
        <translation>Teclat numèric</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Centre</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Anota</translation>
    </message>
    <message>
        <source>Corner</source>
        <translation>Cantonada</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Esborra</translation>
    </message>
</context>
<context>
    <name>pasapas::KnownDialog</name>
    <message>
        <source>Techniques that I know</source>
        <translation>Tècniques que conec</translation>
    </message>
    <message>
        <source>Hints use the ticked techniques first, and tell them briefly. Any other is marked as new and told in full. Lessons, practice and finished games tick them for you.</source>
        <translation>Les pistes fan servir primer les tècniques marcades i les expliquen breument. Les altres es presenten com a noves i s’expliquen del tot. Es van marcant soles amb les lliçons, la pràctica i les partides acabades.</translation>
    </message>
    <message>
        <source>variants</source>
        <translation>variants</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
</context>
<context>
    <name>pasapas::LearnPage</name>
    <message>
        <source>Lessons finished: %1 of %2</source>
        <translation>Lliçons acabades: %1 de %2</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lliçons</translation>
    </message>
    <message>
        <source>Daily puzzle</source>
        <translation>Sudoku del dia</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progrés</translation>
    </message>
    <message>
        <source>They go from the rules to chains. Open any that you like.</source>
        <translation>Van de les regles a les cadenes. Obre la que vulguis.</translation>
    </message>
    <message>
        <source>Open the lesson</source>
        <translation>Obre la lliçó</translation>
    </message>
    <message>
        <source>Practise it</source>
        <translation>Practica-la</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>Juga-hi</translation>
    </message>
    <message>
        <source>A streak counts the days in a row with a daily puzzle solved, of any grade. A day that you missed counts once you solve it.</source>
        <translation>La ratxa compta els dies seguits amb un sudoku del dia resolt, de qualsevol dificultat. Si et saltes un dia, comptarà quan en resolguis el sudoku.</translation>
    </message>
    <message>
        <source>Resume the guided game</source>
        <translation>Reprèn la partida guiada</translation>
    </message>
    <message>
        <source>Guided first game</source>
        <translation>Primera partida guiada</translation>
    </message>
    <message>
        <source>Your path</source>
        <translation>El teu camí</translation>
    </message>
    <message>
        <source>You may practise any technique of the list, at any time.</source>
        <translation>Pots practicar qualsevol tècnica de la llista quan vulguis.</translation>
    </message>
</context>
<context>
    <name>pasapas::LessonPage</name>
    <message>
        <source>First select an empty cell.</source>
        <translation>Primer selecciona una casella buida.</translation>
    </message>
    <message>
        <source>Screen %1 of %2</source>
        <translation>Pantalla %1 de %2</translation>
    </message>
    <message>
        <source>Write</source>
        <translation>Escriu</translation>
    </message>
    <message>
        <source>Strike</source>
        <translation>Ratlla</translation>
    </message>
    <message>
        <source>Mark the number</source>
        <translation>Marca el número</translation>
    </message>
    <message>
        <source>The technique to show</source>
        <translation>La tècnica que es mostra</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Enrere</translation>
    </message>
    <message>
        <source>Practise it</source>
        <translation>Practica-la</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Salta</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Següent</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Lliçó següent</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Acaba</translation>
    </message>
    <message>
        <source>Get help, or go on</source>
        <translation>Demana ajuda o continua</translation>
    </message>
    <message>
        <source>Go to the next screen</source>
        <translation>Ves a la pantalla següent</translation>
    </message>
    <message>
        <source>Go to the previous screen</source>
        <translation>Ves a la pantalla anterior</translation>
    </message>
    <message>
        <source>Switch the Mark tool</source>
        <translation>Activa o desactiva l’eina «Marca el número»</translation>
    </message>
    <message>
        <source>You skipped a screen, so this lesson is not marked as finished.</source>
        <translation>T’has saltat una pantalla i la lliçó no consta com a acabada.</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>Projecta</translation>
    </message>
    <message>
        <source>Show it to a class, on the whole screen</source>
        <translation>Mostra-ho a una classe, a pantalla completa</translation>
    </message>
    <message>
        <source>Go on along the path</source>
        <translation>Continua el camí</translation>
    </message>
</context>
<context>
    <name>pasapas::LibraryPage</name>
    <message>
        <source>Reading your games…</source>
        <translation>S’estan llegint les teves partides…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln partida</numerusform>
            <numerusform>%Ln partides</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln puzzle(s)</source>
        <translation>
            <numerusform>%Ln sudoku</numerusform>
            <numerusform>%Ln sudokus</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s) could not be read. The list says why, and each can be mended.</source>
        <translation>
            <numerusform>No s’ha pogut llegir un registre. La llista diu per què i es pot corregir.</numerusform>
            <numerusform>No s’han pogut llegir %Ln registres. La llista diu per què i es poden corregir.</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete this game? That cannot be undone.</source>
        <translation>Vols suprimir aquesta partida? No es podrà desfer.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Suprimeix</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Continua</translation>
    </message>
    <message>
        <source>Look at it</source>
        <translation>Mira-la</translation>
    </message>
    <message>
        <source>Play it again</source>
        <translation>Torna-hi a jugar</translation>
    </message>
    <message>
        <source>Mend it</source>
        <translation>Corregeix-lo</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>Juga-hi</translation>
    </message>
    <message>
        <source>Next repeat (of %L1)</source>
        <translation>Repetit següent (de %L1)</translation>
    </message>
    <message>
        <source>Delete the game chosen in My games</source>
        <translation>Suprimeix la partida triada a «Les meves partides»</translation>
    </message>
    <message>
        <source>First choose a puzzle in the list, one that can be read.</source>
        <translation>Primer tria a la llista un sudoku que es pugui llegir.</translation>
    </message>
    <message>
        <source>Review it</source>
        <translation>Revisa-la</translation>
    </message>
    <message>
        <source>Fetch it</source>
        <translation>Baixa’l</translation>
    </message>
</context>
<context>
    <name>pasapas::MainWindow</name>
    <message>
        <source>Making a new puzzle…</source>
        <translation>S’està creant un sudoku nou…</translation>
    </message>
    <message>
        <source>The game could not be saved. If you quit now, your latest moves will be lost.</source>
        <translation>No s’ha pogut desar la partida. Si surts ara, es perdran les últimes jugades.</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>Surt igualment</translation>
    </message>
    <message>
        <source>Your progress could not be saved. If you quit now, your latest times and practice will be lost.</source>
        <translation>No s’ha pogut desar el teu progrés. Si surts ara, es perdran els últims temps i la pràctica.</translation>
    </message>
    <message>
        <source>The draft in Create could not be saved. If you quit now, your latest changes to it will be lost.</source>
        <translation>No s’ha pogut desar l’esborrany de «Crea». Si surts ara, es perdran els últims canvis que hi has fet.</translation>
    </message>
    <message>
        <source>Your settings could not be saved. If you quit now, your latest changes to them will be lost.</source>
        <translation>No s’han pogut desar les teves preferències. Si surts ara, es perdran els últims canvis que hi has fet.</translation>
    </message>
    <message>
        <source>&amp;New game…</source>
        <translation>Partida &amp;nova…</translation>
    </message>
    <message>
        <source>New classic &amp;game</source>
        <translation>P&amp;artida clàssica nova</translation>
    </message>
    <message>
        <source>&amp;Daily puzzle</source>
        <translation>Sudoku del &amp;dia</translation>
    </message>
    <message>
        <source>&amp;Symmetric givens</source>
        <translation>Números inicials &amp;simètrics</translation>
    </message>
    <message>
        <source>&amp;Type a puzzle in</source>
        <translation>&amp;Escriu un sudoku</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Obre…</translation>
    </message>
    <message>
        <source>&amp;My games</source>
        <translation>Les &amp;meves partides</translation>
    </message>
    <message>
        <source>&amp;Collection</source>
        <translation>Co&amp;l·lecció</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>the page</comment>
        <translation>Juga</translation>
    </message>
    <message>
        <source>Watch</source>
        <comment>the page</comment>
        <translation>Observa</translation>
    </message>
    <message>
        <source>Learn</source>
        <comment>the page</comment>
        <translation>Aprèn</translation>
    </message>
    <message>
        <source>Create</source>
        <comment>the page</comment>
        <translation>Crea</translation>
    </message>
    <message>
        <source>&amp;Name cells like r2c9</source>
        <translation>A&amp;nomena les caselles com r2c9</translation>
    </message>
    <message>
        <source>&amp;Animate</source>
        <translation>&amp;Animacions</translation>
    </message>
    <message>
        <source>Guess in &amp;random order</source>
        <translation>Suposa en &amp;ordre aleatori</translation>
    </message>
    <message>
        <source>Show the solver&apos;s &amp;candidates</source>
        <translation>&amp;Mostra els candidats del resolutor</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Llengua</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Com el sistema</translation>
    </message>
    <message>
        <source>T&amp;heme</source>
        <translation>&amp;Tema</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Clar</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Fosc</translation>
    </message>
    <message>
        <source>&amp;Paste a puzzle</source>
        <translation>&amp;Enganxa un sudoku</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>Pantalla &amp;completa</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>&amp;Tecles</translation>
    </message>
    <message>
        <source>&amp;About Pas a Pas</source>
        <translation>&amp;Quant a Pas a Pas</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Surt</translation>
    </message>
    <message>
        <source>Go to the next control; open that menu</source>
        <translation>Ves al control següent; obre un menú</translation>
    </message>
    <message>
        <source>Tab; Alt with a menu&apos;s letter</source>
        <translation>Tab; Alt amb la lletra d’un menú</translation>
    </message>
    <message>
        <source>&amp;Zoom</source>
        <translation>&amp;Zoom</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>&amp;Amplia</translation>
    </message>
    <message>
        <source>Make text and controls larger</source>
        <translation>Fes més grans el text i els controls</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>&amp;Redueix</translation>
    </message>
    <message>
        <source>Make text and controls smaller</source>
        <translation>Fes més petits el text i els controls</translation>
    </message>
    <message>
        <source>&amp;Normal size</source>
        <translation>Mida &amp;normal</translation>
    </message>
    <message>
        <source>Guided &amp;first game</source>
        <translation>&amp;Primera partida guiada</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Manual</translation>
    </message>
    <message>
        <source>Copying your games…</source>
        <translation>S’estan copiant les partides…</translation>
    </message>
    <message>
        <source>Short lin&amp;ks of SudokuPad</source>
        <translation>Enllaços curts de Sudo&amp;kuPad</translation>
    </message>
    <message>
        <source>Ask before fetching</source>
        <translation>Pregunta abans de baixar-los</translation>
    </message>
    <message>
        <source>Always fetch</source>
        <translation>Baixa’ls sempre</translation>
    </message>
    <message>
        <source>Never fetch</source>
        <translation>No els baixis mai</translation>
    </message>
</context>
<context>
    <name>pasapas::ManualWindow</name>
    <message>
        <source>Manual</source>
        <translation>Manual</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>Cerca al manual</translation>
    </message>
    <message>
        <source>Previous match</source>
        <translation>Coincidència anterior</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>Coincidència següent</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Índex</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <extracomment>Which of the matches of a search is showing.</extracomment>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>Cap coincidència</translation>
    </message>
</context>
<context>
    <name>pasapas::MarkActivity</name>
    <message>
        <source>Each {digit} is ringed, and wherever another cannot go is shaded. This digit gives nothing now, so try another.</source>
        <translation>Cada {digit} està encerclat i les caselles on no en pot anar cap altre estan ombrejades. Ara aquest número no aporta res: prova’n un altre.</translation>
    </message>
    <message>
        <source>Mark the number</source>
        <translation>Marca el número</translation>
    </message>
    <message>
        <source>Each {digit} is ringed, and wherever another cannot go is shaded. A [placed|framed green cell] is the only place left for it in some house. Try other digits too.</source>
        <translation>Cada {digit} està encerclat i les caselles on no en pot anar cap altre estan ombrejades. Una [placed|casella verda emmarcada] és l’únic lloc que li queda en algun grup. Prova també altres números.</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Mostra-m’ho</translation>
    </message>
    <message>
        <source>The program can do the crossing out for you. Choose {the best} in the palette.</source>
        <translation>El programa pot ratllar per tu. Tria {the best} a la paleta.</translation>
    </message>
</context>
<context>
    <name>pasapas::MeaningCard</name>
    <message>
        <source>That rule does not fit those drawings.</source>
        <translation>Aquesta regla no encaixa amb aquests dibuixos.</translation>
    </message>
    <message>
        <source>With that rule, and the others so far, the puzzle would have no solution.</source>
        <translation>Amb aquesta regla i les que ja hi ha, el sudoku no tindria solució.</translation>
    </message>
    <message>
        <source>The setter&apos;s solution keeps that rule, and hints will now use it.</source>
        <translation>La solució de l’autor compleix aquesta regla, i a partir d’ara les pistes la faran servir.</translation>
    </message>
    <message>
        <source>The rule is noted. This file has no solution to test it by, so hints begin only once the rules give just one.</source>
        <translation>La regla queda anotada. Aquest fitxer no porta cap solució per comprovar-la, de manera que només hi haurà pistes quan les regles en donin una de sola.</translation>
    </message>
    <message>
        <source>They are only drawings again.</source>
        <translation>Tornen a ser només dibuixos.</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Línies</translation>
    </message>
    <message>
        <source>Lines from a bulb</source>
        <translation>Línies amb un bulb</translation>
    </message>
    <message>
        <source>Lines with two marked ends</source>
        <translation>Línies amb els dos extrems marcats</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Fletxes</translation>
    </message>
    <message>
        <source>Diagonals</source>
        <translation>Diagonals</translation>
    </message>
    <message>
        <source>Cages with a number</source>
        <translation>Gàbies amb número</translation>
    </message>
    <message>
        <source>Cages with no number</source>
        <translation>Gàbies sense número</translation>
    </message>
    <message>
        <source>Dots between cells</source>
        <translation>Punts entre caselles</translation>
    </message>
    <message>
        <source>X and V between cells</source>
        <translation>X i V entre caselles</translation>
    </message>
    <message>
        <source>Signs between cells</source>
        <translation>Signes entre caselles</translation>
    </message>
    <message>
        <source>Circles on corners</source>
        <translation>Cercles a les cantonades</translation>
    </message>
    <message>
        <source>Circles in cells</source>
        <translation>Cercles dins de caselles</translation>
    </message>
    <message>
        <source>Squares in cells</source>
        <translation>Quadrats dins de caselles</translation>
    </message>
    <message>
        <source>Shaded cells</source>
        <translation>Caselles ombrejades</translation>
    </message>
    <message>
        <source>Numbers beside the grid</source>
        <translation>Números al costat de la graella</translation>
    </message>
    <message>
        <source>Numbers with a slanted arrow</source>
        <translation>Números amb una fletxa inclinada</translation>
    </message>
    <message>
        <source>The whole board</source>
        <translation>Tot el tauler</translation>
    </message>
    <message>
        <source>black</source>
        <translation>negre</translation>
    </message>
    <message>
        <source>grey</source>
        <translation>gris</translation>
    </message>
    <message>
        <source>white</source>
        <translation>blanc</translation>
    </message>
    <message>
        <source>red</source>
        <translation>vermell</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>taronja</translation>
    </message>
    <message>
        <source>brown</source>
        <translation>marró</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>groc</translation>
    </message>
    <message>
        <source>green</source>
        <translation>verd</translation>
    </message>
    <message>
        <source>teal</source>
        <translation>turquesa</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>blau</translation>
    </message>
    <message>
        <source>purple</source>
        <translation>lila</translation>
    </message>
    <message>
        <source>pink</source>
        <translation>rosa</translation>
    </message>
    <message>
        <source>%1, in %2</source>
        <extracomment>%1 is a sort of drawing, and %2 its colour.</extracomment>
        <translation>%1, de color %2</translation>
    </message>
    <message>
        <source>What do they mean?</source>
        <translation>Què volen dir?</translation>
    </message>
    <message>
        <source>Drawings</source>
        <translation>Dibuixos</translation>
    </message>
    <message>
        <source>Their rule</source>
        <translation>La seva regla</translation>
    </message>
    <message>
        <source>The rule&apos;s number</source>
        <translation>El número de la regla</translation>
    </message>
    <message>
        <source>Use this rule</source>
        <translation>Fes servir aquesta regla</translation>
    </message>
    <message>
        <source>No rule</source>
        <translation>Cap regla</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Tanca</translation>
    </message>
    <message>
        <source>The setter&apos;s solution does not keep that rule on the lit cells. Either they mean something else, or Pas a Pas has not followed the drawing.</source>
        <translation>La solució de l’autor no compleix aquesta regla a les caselles il·luminades. O bé volen dir una altra cosa, o bé Pas a Pas no ha seguit bé el dibuix.</translation>
    </message>
    <message>
        <source>With that rule the puzzle has just one solution, so everything now works.</source>
        <translation>Amb aquesta regla el sudoku té una sola solució, i per tant ja funciona tot.</translation>
    </message>
</context>
<context>
    <name>pasapas::Menus</name>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Ajuda</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Joc</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Edita</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Visualitza</translation>
    </message>
    <message>
        <source>&amp;Solver</source>
        <translation>&amp;Resolutor</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menú</translation>
    </message>
</context>
<context>
    <name>pasapas::MethodBar</name>
    <message>
        <source>Advanced</source>
        <extracomment>Stands for all the advanced techniques.</extracomment>
        <translation>Avançades</translation>
    </message>
    <message>
        <source>Choose the advanced techniques one by one</source>
        <translation>Tria les tècniques avançades una per una</translation>
    </message>
    <message>
        <source>Shortest solve</source>
        <translation>Resolució més curta</translation>
    </message>
    <message>
        <source>Its own rules</source>
        <extracomment>Stands for the techniques that use cages, lines and other clues.</extracomment>
        <translation>Regles pròpies</translation>
    </message>
    <message>
        <source>The solve that is least to read, with no harder technique than the puzzle needs</source>
        <translation>La resolució més curta de llegir, sense cap tècnica més difícil del que cal</translation>
    </message>
    <message>
        <source>You choose</source>
        <extracomment>A tick: the class, and not the solver, picks each guess.</extracomment>
        <translation>Tries tu</translation>
    </message>
    <message>
        <source>You pick the cell and the digit of each guess, and the solver does the rest</source>
        <translation>Tu tries la casella i el número de cada suposició, i el resolutor fa la resta</translation>
    </message>
</context>
<context>
    <name>pasapas::NewGameDialog</name>
    <message>
        <source>New game</source>
        <translation>Partida nova</translation>
    </message>
    <message>
        <source>Start playing</source>
        <translation>Comença a jugar</translation>
    </message>
    <message>
        <source>How hard do you want it?</source>
        <translation>Quina dificultat vols?</translation>
    </message>
    <message>
        <source>The board is the classic 9×9 sudoku.</source>
        <translation>El tauler és el sudoku clàssic de 9×9.</translation>
    </message>
    <message>
        <source>Other &amp;boards and sizes</source>
        <translation>Altres &amp;taulers i mides</translation>
    </message>
    <message>
        <source>Today&apos;s puzzle is a classic one, the same for everyone.</source>
        <translation>El sudoku d’avui és clàssic i és el mateix per a tothom.</translation>
    </message>
    <message>
        <source>T&amp;ype one in</source>
        <translation>&amp;Escriu-ne un</translation>
    </message>
    <message>
        <source>Copy a puzzle from a newspaper or a book.</source>
        <translation>Copia un sudoku d’un diari o d’un llibre.</translation>
    </message>
    <message>
        <source>&amp;Today&apos;s puzzle (%1)</source>
        <extracomment>%1 is a grade, such as Easy.</extracomment>
        <translation>Sudoku d’&amp;avui (%1)</translation>
    </message>
    <message>
        <source>&amp;Open a file or a photo…</source>
        <translation>&amp;Obre un fitxer o una foto…</translation>
    </message>
</context>
<context>
    <name>pasapas::Notice</name>
    <message>
        <source>Close</source>
        <translation>Tanca</translation>
    </message>
</context>
<context>
    <name>pasapas::NoveltyBox</name>
    <message>
        <source>New technique</source>
        <translation>Tècnica nova</translation>
    </message>
    <message>
        <source>Its lesson</source>
        <translation>La lliçó</translation>
    </message>
    <message>
        <source>I know it</source>
        <translation>Ja la conec</translation>
    </message>
    <message>
        <source>From now on, hints will use it first and tell it briefly</source>
        <translation>A partir d’ara, les pistes la faran servir abans i l’explicaran breument</translation>
    </message>
</context>
<context>
    <name>pasapas::OutlineView</name>
    <message numerus="yes">
        <source>%Ln easy digit(s)</source>
        <extracomment>A run of digits that are each found at a glance, by singles.</extracomment>
        <translation>
            <numerusform>%Ln número fàcil</numerusform>
            <numerusform>%Ln números fàcils</numerusform>
        </translation>
    </message>
    <message>
        <source>A supposition that fails</source>
        <translation>Una suposició que falla</translation>
    </message>
    <message>
        <source>key step</source>
        <extracomment>Marks the step that breaks the puzzle open.</extracomment>
        <translation>pas clau</translation>
    </message>
    <message numerus="yes">
        <source>%Ln line(s)</source>
        <translation>
            <numerusform>%Ln línia</numerusform>
            <numerusform>%Ln línies</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>pasapas::Overview</name>
    <message>
        <source>The hardest is {step} ({name}).</source>
        <extracomment>{step} reads &quot;step 12&quot;, and {name} is that of a technique.</extracomment>
        <translation>El més difícil és el {step} ({name}).</translation>
    </message>
    <message>
        <source>{step} breaks the puzzle open.</source>
        <translation>El {step} desencalla el sudoku.</translation>
    </message>
    <message>
        <source>Outline of the solve</source>
        <translation>Esquema de la resolució</translation>
    </message>
    <message>
        <source>step %L1</source>
        <extracomment>A link to a step.</extracomment>
        <translation>pas %L1</translation>
    </message>
</context>
<context>
    <name>pasapas::Page</name>
    <message>
        <source>This puzzle has no solution: one of its givens must be wrong. You can still watch the solver find that out.</source>
        <translation>Aquest sudoku no té solució: algun número inicial és incorrecte. Tot i així, pots observar com ho descobreix el resolutor.</translation>
    </message>
    <message>
        <source>This puzzle has more than one solution: a given may be missing or mistyped. You can still play it, or watch the solver.</source>
        <translation>Aquest sudoku té més d’una solució: potser hi falta un número inicial, o n’hi ha un de mal copiat. Tot i així, pots jugar-hi o observar el resolutor.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Tanca</translation>
    </message>
    <message>
        <source>Close this page and go back</source>
        <translation>Tanca aquesta pàgina i torna enrere</translation>
    </message>
    <message>
        <source>Go to the next tab beside the board</source>
        <translation>Ves a la pestanya següent del costat de la graella</translation>
    </message>
    <message>
        <source>%1 You can play it, but there are no hints, and nothing is checked.</source>
        <translation>%1 Hi pots jugar, però sense pistes ni comprovacions.</translation>
    </message>
    <message>
        <source>%1 There are no hints, but your digits are checked against the setter&apos;s solution.</source>
        <extracomment>%1 says which rules.</extracomment>
        <translation>%1 No hi ha pistes, però els teus números es comproven amb la solució de l’autor.</translation>
    </message>
    <message>
        <source>Pas a Pas has not recognised all of this puzzle&apos;s rules. Hints use just those that it has, and your digits are checked against the setter&apos;s solution.</source>
        <translation>Pas a Pas no ha reconegut totes les regles d’aquest sudoku. Les pistes només fan servir les que ha reconegut, i els teus números es comproven amb la solució de l’autor.</translation>
    </message>
</context>
<context>
    <name>pasapas::Pages</name>
    <message>
        <source>You had begun this puzzle, so it goes on where you left it.</source>
        <translation>Ja havies començat aquest sudoku: continua on el vas deixar.</translation>
    </message>
    <message>
        <source>The puzzle that you were correcting is kept in Create.</source>
        <translation>El sudoku que corregies s’ha desat a Crea.</translation>
    </message>
</context>
<context>
    <name>pasapas::Palette</name>
    <message>
        <source>Write</source>
        <translation>Escriu</translation>
    </message>
    <message>
        <source>Put digits in cells</source>
        <translation>Posa números a les caselles</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Anota</translation>
    </message>
    <message>
        <source>Jot down small digits (N, or Shift with a digit)</source>
        <translation>Apunta números petits (N, o Maj amb un número)</translation>
    </message>
    <message>
        <source>Mark the number</source>
        <translation>Marca</translation>
    </message>
    <message>
        <source>See where a digit can still go (M)</source>
        <translation>Mira on pot anar encara un número (M)</translation>
    </message>
    <message>
        <source>Unmark</source>
        <translation>Desmarca</translation>
    </message>
    <message>
        <source>Clear the marking (Esc)</source>
        <translation>Treu la marca (Esc)</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Esborra</translation>
    </message>
    <message>
        <source>Empty the selected cells (Delete)</source>
        <translation>Buida les caselles seleccionades (Supr)</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Centre</translation>
    </message>
    <message>
        <source>Jot down a cell&apos;s candidates in its centre (N, or Ctrl with a digit)</source>
        <translation>Anota al centre els candidats d’una casella (N, o Ctrl amb un número)</translation>
    </message>
    <message>
        <source>Corner</source>
        <translation>Cantonada</translation>
    </message>
    <message>
        <source>Jot down a digit&apos;s places in the corners of cells (X, or Shift with a digit)</source>
        <translation>Anota un número a la cantonada de les caselles on pot anar (X, o Maj amb un número)</translation>
    </message>
    <message>
        <source>Strike</source>
        <translation>Ratlla</translation>
    </message>
    <message>
        <source>Click a note to strike it, and again to restore it (R, or the right button)</source>
        <translation>Fes clic en una anotació per ratllar-la, i torna-hi per recuperar-la (R, o el botó dret)</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Dibuixa</translation>
    </message>
    <message>
        <source>Draw lines and borders, shade and colour cells, or write letters (Q)</source>
        <translation>Dibuixa línies i vores, ombreja i pinta caselles o escriu lletres (Q)</translation>
    </message>
</context>
<context>
    <name>pasapas::PathPanel</name>
    <message>
        <source>Do it next</source>
        <translation>Comença</translation>
    </message>
    <message>
        <source>Skip ahead to where you are, in a few exercises</source>
        <translation>Salta fins al teu nivell amb pocs exercicis</translation>
    </message>
    <message>
        <source>Exercises that do not say which technique is wanted</source>
        <translation>Exercicis que no diuen quina tècnica cal</translation>
    </message>
    <message>
        <source>A game just beyond me</source>
        <translation>Un repte a la meva mida</translation>
    </message>
    <message>
        <source>A new puzzle that needs this, and nothing harder: %1</source>
        <extracomment>%1 is a technique.</extracomment>
        <translation>Un sudoku nou que necessita aquesta tècnica i cap de més difícil: %1</translation>
    </message>
    <message>
        <source>The techniques, easiest first</source>
        <translation>Les tècniques, de més fàcil a més difícil</translation>
    </message>
    <message>
        <source>Next up</source>
        <translation>La següent</translation>
    </message>
    <message>
        <source>Variants</source>
        <translation>Variants</translation>
    </message>
</context>
<context>
    <name>pasapas::PenBar</name>
    <message>
        <source>Line</source>
        <translation>Línia</translation>
    </message>
    <message>
        <source>Border</source>
        <translation>Vora</translation>
    </message>
    <message>
        <source>Shade</source>
        <translation>Ombra</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>Cercle</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>Lletra</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Color</translation>
    </message>
    <message>
        <source>Clear all</source>
        <translation>Treu-ho tot</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fet</translation>
    </message>
</context>
<context>
    <name>pasapas::PenCard</name>
    <message>
        <source>Click a cell.</source>
        <translation>Fes clic en una casella.</translation>
    </message>
    <message>
        <source>Drag from one cell into the next.</source>
        <translation>Arrossega d’una casella a la del costat.</translation>
    </message>
    <message>
        <source>Drag across the corner where four cells meet.</source>
        <translation>Arrossega per sobre de la cantonada on es toquen quatre caselles.</translation>
    </message>
    <message>
        <source>Drag over its cells.</source>
        <translation>Arrossega per sobre de les seves caselles.</translation>
    </message>
    <message>
        <source>Drag along it, from its start.</source>
        <translation>Arrossega des del principi fins al final.</translation>
    </message>
    <message>
        <source>Now click where the other shape has the cell that you began with.</source>
        <translation>Ara fes clic al lloc de l’altra figura que correspon a la casella on has començat.</translation>
    </message>
    <message>
        <source>Drag over the first shape.</source>
        <translation>Arrossega per sobre de la primera figura.</translation>
    </message>
    <message>
        <source>Drag inwards from the edge where its number goes.</source>
        <translation>Arrossega cap endins des de la vora on va el seu valor.</translation>
    </message>
    <message>
        <source>Each cell shows the number of its region. Select cells, and choose the number of the region that they belong to.</source>
        <translation>Cada casella mostra el número de la seva regió. Selecciona caselles i tria el número de la regió on han d’anar.</translation>
    </message>
    <message>
        <source>Select the cells of a cage, by dragging or with Shift and the arrows, and type its total, if it has one. To take one off, draw it again.</source>
        <translation>Selecciona les caselles d’una gàbia, arrossegant o amb Maj i les fletxes, i escriu-ne el total, si en té. Per treure’n una, torna-la a dibuixar.</translation>
    </message>
    <message>
        <source>Then type its number.</source>
        <translation>Després escriu-ne el valor.</translation>
    </message>
    <message>
        <source>To take one off, draw it again. With the keys: Shift and the arrows, then Enter.</source>
        <translation>Per treure una regla, torna-la a dibuixar. Amb el teclat: Maj i les fletxes, i després Retorn.</translation>
    </message>
    <message>
        <source>The rule to draw</source>
        <translation>Regla que es dibuixa</translation>
    </message>
    <message>
        <source>Cells in its circle:</source>
        <translation>Caselles del cercle:</translation>
    </message>
    <message>
        <source>Digits:</source>
        <translation>Números:</translation>
    </message>
    <message>
        <source>Number:</source>
        <translation>Valor:</translation>
    </message>
    <message>
        <source>Take it off</source>
        <translation>Treu-la</translation>
    </message>
    <message>
        <source>Add it</source>
        <translation>Afegeix-la</translation>
    </message>
    <message>
        <source>To close a loop, come back to its first cell.</source>
        <translation>Per tancar un circuit, torna a la primera casella.</translation>
    </message>
    <message>
        <source>Drag from the greater cell into the lesser.</source>
        <translation>Arrossega de la casella del número més gran a la del més petit.</translation>
    </message>
</context>
<context>
    <name>pasapas::PlayPage</name>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Pista</translation>
    </message>
    <message>
        <source>Chec&amp;k cell</source>
        <translation>&amp;Comprova la casella</translation>
    </message>
    <message>
        <source>Find out whether the selected cell is right</source>
        <translation>Esbrina si la casella seleccionada és correcta</translation>
    </message>
    <message>
        <source>Check &amp;all digits</source>
        <translation>Comprova &amp;tots els números</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>&amp;Torna a començar</translation>
    </message>
    <message>
        <source>Watch the solver</source>
        <translation>Observa el resolutor</translation>
    </message>
    <message>
        <source>Re&amp;sume</source>
        <translation>&amp;Continua</translation>
    </message>
    <message>
        <source>Pau&amp;se</source>
        <translation>&amp;Pausa</translation>
    </message>
    <message>
        <source>What about this c&amp;ell?</source>
        <translation>I a&amp;questa casella?</translation>
    </message>
    <message>
        <source>&amp;Why not?</source>
        <translation>Per què &amp;no?</translation>
    </message>
    <message>
        <source>Ask why a digit cannot go in a cell</source>
        <translation>Pregunta per què un número no pot anar en una casella</translation>
    </message>
    <message>
        <source>What else &amp;is there?</source>
        <translation>Què més &amp;hi ha?</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Més</translation>
    </message>
    <message>
        <source>First select an empty cell.</source>
        <translation>Primer selecciona una casella buida.</translation>
    </message>
    <message>
        <source>Find the typo</source>
        <translation>Troba l’errada</translation>
    </message>
    <message>
        <source>Show cells with &amp;two candidates</source>
        <translation>Mostra les caselles amb &amp;dos candidats</translation>
    </message>
    <message>
        <source>Daily puzzle of %1</source>
        <extracomment>%1 is a date.</extracomment>
        <translation>Sudoku del dia %1</translation>
    </message>
    <message>
        <source>Rating the puzzle…</source>
        <translation>S’està valorant el sudoku…</translation>
    </message>
    <message>
        <source>Looking for the solution…</source>
        <translation>S’està buscant la solució…</translation>
    </message>
    <message>
        <source>You can play on, but it is not known whether this puzzle has a solution. Checking your digits starts the search again.</source>
        <translation>Pots continuar jugant, però no se sap si aquest sudoku té solució. Si comproves els teus números, la cerca torna a començar.</translation>
    </message>
    <message>
        <source>Show the &amp;timer</source>
        <translation>Mostra el &amp;rellotge</translation>
    </message>
    <message>
        <source>Always show &amp;wrong digits</source>
        <translation>Mostra sempre els números &amp;incorrectes</translation>
    </message>
    <message>
        <source>Show a marked number&apos;s &amp;only places</source>
        <translation>Mostra les &amp;posicions úniques del número marcat</translation>
    </message>
    <message>
        <source>Get a hint; again for more, and at the end to apply it</source>
        <translation>Demana una pista; torna a prémer per saber-ne més i, al final, per aplicar-la</translation>
    </message>
    <message>
        <source>Get a hint about the selected cell</source>
        <translation>Demana una pista sobre la casella seleccionada</translation>
    </message>
    <message>
        <source>W, then a digit</source>
        <translation>W i després un número</translation>
    </message>
    <message>
        <source>List every step available</source>
        <translation>Llista tots els passos disponibles</translation>
    </message>
    <message>
        <source>Follow a chain one line at a time</source>
        <translation>Segueix una cadena línia a línia</translation>
    </message>
    <message>
        <source>Page Down, Page Up</source>
        <translation>Av Pàg, Re Pàg</translation>
    </message>
    <message>
        <source>Show every line</source>
        <translation>Mostra totes les línies</translation>
    </message>
    <message>
        <source>Shift with Page Down</source>
        <translation>Maj amb Av Pàg</translation>
    </message>
    <message>
        <source>Choose, fold or unfold a part; go there</source>
        <translation>Tria, plega o desplega una part; ves-hi</translation>
    </message>
    <message>
        <source>In an outline: arrows; Enter</source>
        <translation>En un esquema: fletxes; Retorn</translation>
    </message>
    <message>
        <source>Open the lesson on the technique being shown</source>
        <translation>Obre la lliçó de la tècnica que es mostra</translation>
    </message>
    <message>
        <source>Fill in all &amp;singles</source>
        <translation>Omple totes les caselles e&amp;vidents</translation>
    </message>
    <message>
        <source>Write every digit that has just one cell, or that is a cell&apos;s only candidate</source>
        <translation>Escriu tots els candidats únics i totes les posicions úniques</translation>
    </message>
    <message>
        <source>&amp;Shade the selected cell&apos;s row, column and box</source>
        <translation>&amp;Ombreja la fila, la columna i el bloc de la casella</translation>
    </message>
    <message>
        <source>Open the &amp;keypad at the first click</source>
        <translation>O&amp;bre el teclat numèric al primer clic</translation>
    </message>
    <message>
        <source>Show the combinations of ca&amp;ges</source>
        <translation>Mostra les combinacions de les &amp;gàbies</translation>
    </message>
    <message numerus="yes">
        <source>Your own notes in %n cell(s) were kept, though they leave out some candidates.</source>
        <translation>
            <numerusform>S’han conservat les teves anotacions en una casella, encara que hi faltin candidats.</numerusform>
            <numerusform>S’han conservat les teves anotacions en %n caselles, encara que hi faltin candidats.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no single to fill in: no cell has just one candidate, and no digit has just one place.</source>
        <translation>No hi ha res per omplir: no queda cap candidat únic ni cap posició única.</translation>
    </message>
    <message numerus="yes">
        <source>%n digit(s) filled in. Undo takes them all back.</source>
        <translation>
            <numerusform>S’ha escrit un número. Pots desfer-ho.</numerusform>
            <numerusform>S’han escrit %n números. Si ho desfàs, es treuen tots.</numerusform>
        </translation>
    </message>
    <message>
        <source>Techniques that I &amp;know…</source>
        <translation>&amp;Tècniques que conec…</translation>
    </message>
    <message>
        <source>Always the &amp;easiest technique, known or not</source>
        <translation>Sempre la tècnica més &amp;fàcil, la conegui o no</translation>
    </message>
    <message>
        <source>Always the next &amp;digit</source>
        <translation>Sempre el &amp;número següent</translation>
    </message>
    <message>
        <source>Always the next &amp;step</source>
        <translation>Sempre el &amp;pas següent</translation>
    </message>
    <message>
        <source>Clear the bas&amp;ics</source>
        <translation>Fes la nete&amp;ja bàsica</translation>
    </message>
    <message>
        <source>Hints that fit &amp;you</source>
        <translation>Pistes a la te&amp;va mida</translation>
    </message>
    <message>
        <source>Automatic: a step with full &amp;notes, and a digit without</source>
        <translation>&amp;Automàtic: un pas si hi ha totes les anotacions; si no, un número</translation>
    </message>
    <message>
        <source>New to sudoku? A guided game teaches it from the start, on a small board.</source>
        <translation>No has fet mai cap sudoku? Una partida guiada te n’ensenya des del principi, en una graella petita.</translation>
    </message>
    <message>
        <source>Begin</source>
        <translation>Comença</translation>
    </message>
    <message>
        <source>Guided game: %1 of %2</source>
        <translation>Partida guiada: %1 de %2</translation>
    </message>
    <message>
        <source>To go on with the guided game, open Learn or the Help menu.</source>
        <translation>Per continuar la partida guiada, obre «Aprèn» o el menú «Ajuda».</translation>
    </message>
    <message>
        <source>Re&amp;view my game</source>
        <translation>&amp;Revisa la meva partida</translation>
    </message>
    <message>
        <source>Checking your reasoning…</source>
        <translation>S’està corregint el teu raonament…</translation>
    </message>
    <message>
        <source>Apply every pointing, claiming and subset, and strike what each clue forbids, as one move</source>
        <translation>Aplica en una sola jugada els descarts entre bloc i línia, les parelles, els trios i els quartets, i el que prohibeix cada regla</translation>
    </message>
    <message>
        <source>Write what the solution has in the selected cell</source>
        <translation>Escriu el que té la solució a la casella seleccionada</translation>
    </message>
    <message>
        <source>Say what a drawing means…</source>
        <translation>Digues què vol dir un dibuix…</translation>
    </message>
    <message>
        <source>Show this cell&apos;s &amp;digit</source>
        <translation>Dei&amp;xa veure aquesta casella</translation>
    </message>
</context>
<context>
    <name>pasapas::Practice</name>
    <message>
        <source>%1 exercises at most, to find where your path should begin. If one is new to you, say so.</source>
        <translation>%1 exercicis com a màxim, per trobar on ha de començar el teu camí. Si algun et ve de nou, digues-ho.</translation>
    </message>
    <message>
        <source>Hints and your path now take you to know every technique up to this one: %1. To change that, open What I know in Progress.</source>
        <extracomment>%1 is a technique.</extracomment>
        <translation>Ara les pistes donen per sabudes totes les tècniques fins a aquesta: %1. Ho pots canviar a Progrés, amb «Què conec».</translation>
    </message>
    <message>
        <source>The test has skipped nothing, so your path goes on from where it was.</source>
        <translation>Amb la prova no t’has saltat res, de manera que el teu camí continua des d’on era.</translation>
    </message>
    <message>
        <source>Each position has a technique that you know, and you are not told which.</source>
        <translation>A cada posició hi ha una tècnica que coneixes, i no se’t diu quina.</translation>
    </message>
    <message>
        <source>This is where you were stuck in your game (position %1 of %2). New exercises come next.</source>
        <translation>Aquí et vas encallar a la partida (posició %1 de %2). Després vindran exercicis nous.</translation>
    </message>
    <message>
        <source>One exercise with no help keeps this technique mastered.</source>
        <translation>Amb un exercici sense ajuda, continues dominant aquesta tècnica.</translation>
    </message>
    <message>
        <source>You have mastered this technique.</source>
        <translation>Ja domines aquesta tècnica.</translation>
    </message>
    <message numerus="yes">
        <source>It comes back in %n day(s).</source>
        <translation>
            <numerusform>Tocarà repassar-la demà.</numerusform>
            <numerusform>Tocarà repassar-la d’aquí a %n dies.</numerusform>
        </translation>
    </message>
    <message>
        <source>The goal is %1 in a row with no help and no wrong answer. So far: %2.</source>
        <translation>L’objectiu és fer-ne %1 de seguits sense ajuda ni errors. De moment: %2.</translation>
    </message>
    <message>
        <source>Unaided: %1 of %2</source>
        <translation>Sense ajuda: %1 de %2</translation>
    </message>
</context>
<context>
    <name>pasapas::PracticePage</name>
    <message>
        <source>Links and colours</source>
        <translation>Enllaços i colors</translation>
    </message>
    <message>
        <source>Go on along the path</source>
        <translation>Continua el camí</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Tanca</translation>
    </message>
    <message>
        <source>Another</source>
        <translation>Un altre</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Següent</translation>
    </message>
    <message>
        <source>This one is new to me</source>
        <translation>Aquesta no la conec</translation>
    </message>
    <message>
        <source>That is all</source>
        <translation>Ja està</translation>
    </message>
    <message>
        <source>Check it</source>
        <translation>Corregeix</translation>
    </message>
    <message>
        <source>Judge the selected cells, or what you have drawn (J)</source>
        <translation>Corregeix les caselles seleccionades o el que has dibuixat (J)</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Dibuixa</translation>
    </message>
    <message>
        <source>Its lesson</source>
        <translation>La lliçó</translation>
    </message>
</context>
<context>
    <name>pasapas::Presenter</name>
    <message>
        <source>Page Down goes on, Page Up goes back, and Esc closes.</source>
        <translation>Av Pàg avança, Re Pàg retrocedeix i Esc tanca.</translation>
    </message>
    <message>
        <source>G goes to the next guess, O skips its branch, and U goes up a level.</source>
        <translation>G va a la suposició següent, O en salta la branca i U puja un nivell.</translation>
    </message>
</context>
<context>
    <name>pasapas::PrintChoices</name>
    <message>
        <source>This puzzle, as it stands</source>
        <translation>Aquest sudoku, tal com està</translation>
    </message>
    <message>
        <source>This puzzle&apos;s worked solution, for a class</source>
        <translation>La resolució pas a pas d’aquest sudoku, per a una classe</translation>
    </message>
    <message>
        <source>A worksheet or a booklet of new puzzles</source>
        <translation>Una fitxa o un quadern de sudokus nous</translation>
    </message>
    <message>
        <source>This puzzle in a different disguise for each pupil</source>
        <translation>Aquest sudoku, amb una disfressa diferent per a cada alumne</translation>
    </message>
    <message>
        <source>With my notes</source>
        <translation>Amb les meves anotacions</translation>
    </message>
    <message>
        <source>Room for a name</source>
        <translation>Espai per al nom</translation>
    </message>
    <message>
        <source>Labels on rows and columns</source>
        <translation>Noms de files i columnes</translation>
    </message>
    <message>
        <source>Methods:</source>
        <translation>Tècniques:</translation>
    </message>
    <message>
        <source>To practise:</source>
        <translation>Per practicar:</translation>
    </message>
    <message>
        <source>Board:</source>
        <translation>Tauler:</translation>
    </message>
    <message>
        <source>Puzzles:</source>
        <translation>Sudokus:</translation>
    </message>
    <message>
        <source>On each page:</source>
        <translation>A cada pàgina:</translation>
    </message>
    <message>
        <source>Pupils:</source>
        <translation>Alumnes:</translation>
    </message>
    <message>
        <source>Answers:</source>
        <translation>Solucions:</translation>
    </message>
    <message>
        <source>Title:</source>
        <translation>Títol:</translation>
    </message>
    <message>
        <source>Paper:</source>
        <translation>Paper:</translation>
    </message>
    <message>
        <source>Only an ordinary sudoku, with nothing but givens, can be disguised.</source>
        <translation>Només es pot disfressar un sudoku normal, sense res més que els números inicials.</translation>
    </message>
    <message>
        <source>The methods that are ticked in Watch</source>
        <translation>Les tècniques marcades a «Observa»</translation>
    </message>
    <message>
        <source>Whatever the grade needs</source>
        <translation>El que demani la dificultat</translation>
    </message>
    <message>
        <source>At the back, on pages of their own</source>
        <translation>Al final, en pàgines a part</translation>
    </message>
    <message>
        <source>None</source>
        <comment>answers</comment>
        <translation>Cap</translation>
    </message>
    <message>
        <source>Only the answers</source>
        <translation>Només les solucions</translation>
    </message>
    <message>
        <source>Letter</source>
        <comment>the size of paper</comment>
        <translation>Carta</translation>
    </message>
    <message>
        <source>An exercise: write three sets and their intersection</source>
        <translation>Un exercici: escriure tres conjunts i la seva intersecció</translation>
    </message>
    <message>
        <source>They may also use:</source>
        <translation>També poden usar:</translation>
    </message>
    <message>
        <source>Sheets:</source>
        <translation>Fulls:</translation>
    </message>
    <message>
        <source>Tick at least one method to use before guessing.</source>
        <translation>Marca almenys un mètode per fer servir abans de suposar res.</translation>
    </message>
    <message>
        <source>An exercise: complete a search tree</source>
        <translation>Un exercici: completar un arbre de cerca</translation>
    </message>
</context>
<context>
    <name>pasapas::PrintDialog</name>
    <message>
        <source>Print</source>
        <translation>Impressió</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Previsualitza</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Desa com a PDF…</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Imprimeix…</translation>
    </message>
    <message>
        <source>Making the pages…</source>
        <translation>S’estan preparant les pàgines…</translation>
    </message>
    <message>
        <source>Nothing was printed: the printer did not take the pages, or there are none in that range.</source>
        <translation>No s’ha imprès res: la impressora no ha acceptat les pàgines, o no n’hi ha cap en aquest interval.</translation>
    </message>
    <message numerus="yes">
        <source>Making the pages: %Ln puzzle(s) so far…</source>
        <translation>
            <numerusform>S’estan preparant les pàgines: %Ln sudoku de moment…</numerusform>
            <numerusform>S’estan preparant les pàgines: %Ln sudokus de moment…</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>pasapas::ProgressPanel</name>
    <message>
        <source>Forget all your times, practice and finished lessons? That cannot be undone. Your games are kept.</source>
        <translation>Vols esborrar tots els teus temps, la pràctica i les lliçons acabades? No es pot desfer. Les partides es conserven.</translation>
    </message>
    <message>
        <source>Forget them</source>
        <translation>Esborra-ho tot</translation>
    </message>
    <message>
        <source>Reset…</source>
        <translation>Reinicia…</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>Dificultat</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partides</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Millor</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Mediana</translation>
    </message>
    <message>
        <source>Times by grade</source>
        <translation>Temps per dificultat</translation>
    </message>
    <message>
        <source>Technique</source>
        <translation>Tècnica</translation>
    </message>
    <message>
        <source>How each technique is going</source>
        <translation>Com va cada tècnica</translation>
    </message>
    <message>
        <source>No help</source>
        <translation>Sense ajuda</translation>
    </message>
    <message>
        <source>Stuck</source>
        <translation>Amb pista</translation>
    </message>
    <message>
        <source>Exercises</source>
        <translation>Exercicis</translation>
    </message>
    <message>
        <source>Stuck counts the games in which a hint showed you the technique. Exercises gives those solved with no help and no wrong answer, out of those tried. Three in a row master it.</source>
        <translation>«Amb pista» compta les partides en què una pista t’ha mostrat la tècnica. «Exercicis» diu quants n’has resolt sense ajuda ni errors, de tots els que has provat. Amb tres de seguits la domines.</translation>
    </message>
    <message>
        <source>What I know…</source>
        <translation>Què conec…</translation>
    </message>
    <message>
        <source>A grade counts every classic 9×9 that you finished from its givens, and Other puzzles all the rest. No help counts those with no hint, green frame, check, filled singles or look at the solver, and Best is the fastest of them.</source>
        <translation>Cada dificultat compta tots els clàssics de 9×9 que has acabat des del principi, i «Altres sudokus», tota la resta. «Sense ajuda» compta els que has fet sense pistes, requadres verds, comprovacions, caselles omplertes pel programa ni cap ullada al resolutor; «Millor» és el més ràpid d’aquests.</translation>
    </message>
    <message>
        <source>Other puzzles</source>
        <translation>Altres sudokus</translation>
    </message>
</context>
<context>
    <name>pasapas::PuzzleSpecBox</name>
    <message>
        <source>Kind of board</source>
        <translation>Tipus de tauler</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Mida</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>Dificultat</translation>
    </message>
</context>
<context>
    <name>pasapas::ReviewPage</name>
    <message>
        <source>Going over your game: %1%…</source>
        <translation>S’està revisant la partida: %1%…</translation>
    </message>
    <message>
        <source>Next moment</source>
        <translation>Moment següent</translation>
    </message>
    <message>
        <source>In a review, go to the next moment that matters</source>
        <translation>En una revisió, ves al següent moment important</translation>
    </message>
    <message>
        <source>Show what was there to be seen</source>
        <translation>Mostra què s’hi podia veure</translation>
    </message>
    <message>
        <source>Why was it wrong?</source>
        <translation>Per què era incorrecte?</translation>
    </message>
    <message>
        <source>Try it again from here</source>
        <translation>Torna-ho a provar des d’aquí</translation>
    </message>
    <message>
        <source>Move %L1 of %L2</source>
        <translation>Jugada %L1 de %L2</translation>
    </message>
    <message>
        <source>The digits written, in order</source>
        <translation>Els números escrits, per ordre</translation>
    </message>
    <message>
        <source>From the shortest bar: [row|single], [placed|pattern], [guess|leap], [clash|wrong]. A dot is a long pause.</source>
        <translation>De la barra més curta a la més llarga: [row|evident], [placed|patró], [guess|salt], [clash|error]. Un punt és una pausa llarga.</translation>
    </message>
    <message>
        <source>Close the proof, or else the review</source>
        <translation>Tanca la demostració o, si no n’hi ha, la revisió</translation>
    </message>
</context>
<context>
    <name>pasapas::Reviewing</name>
    <message>
        <source>Next step</source>
        <translation>Pas següent</translation>
    </message>
    <message>
        <source>What was there?</source>
        <translation>Què hi havia?</translation>
    </message>
    <message>
        <source>You wrote {digits}.</source>
        <translation>Has escrit {digits}.</translation>
    </message>
    <message>
        <source>Beyond the bookmark, you tried {digits}.</source>
        <translation>Després del marcador, has provat {digits}.</translation>
    </message>
    <message>
        <source>A hint ruled out some candidates.</source>
        <translation>Una pista ha descartat alguns candidats.</translation>
    </message>
    <message>
        <source>A hint gave you {digits}.</source>
        <translation>Una pista t’ha donat {digits}.</translation>
    </message>
    <message>
        <source>You rubbed something out.</source>
        <translation>Has esborrat alguna cosa.</translation>
    </message>
    <message>
        <source>You changed your notes.</source>
        <translation>Has canviat les anotacions.</translation>
    </message>
    <message>
        <source>You filled in the notes.</source>
        <translation>Has omplert les anotacions.</translation>
    </message>
    <message>
        <source>You changed the colours.</source>
        <translation>Has canviat els colors.</translation>
    </message>
    <message>
        <source>You changed the links.</source>
        <translation>Has canviat els enllaços.</translation>
    </message>
    <message>
        <source>You had all the singles filled in.</source>
        <translation>Has fet omplir totes les caselles evidents.</translation>
    </message>
    <message>
        <source>You started again.</source>
        <translation>Has tornat a començar.</translation>
    </message>
    <message>
        <source>You went back to an earlier position.</source>
        <translation>Has tornat a una posició anterior.</translation>
    </message>
    <message>
        <source>The puzzle came with this much done.</source>
        <translation>El sudoku ja venia amb això fet.</translation>
    </message>
    <message>
        <source>Your game</source>
        <translation>La teva partida</translation>
    </message>
    <message>
        <source>moment %1 of %2</source>
        <translation>moment %1 de %2</translation>
    </message>
    <message>
        <source>Press Space to watch your moves, or the right arrow for one at a time.</source>
        <translation>Prem Espai per veure les teves jugades, o la fletxa dreta per veure-les d’una en una.</translation>
    </message>
    <message>
        <source>You drew on the board.</source>
        <translation>Has dibuixat al tauler.</translation>
    </message>
</context>
<context>
    <name>pasapas::RulesCard</name>
    <message>
        <source>The rules</source>
        <translation>Les regles</translation>
    </message>
    <message>
        <source>by %1</source>
        <extracomment>%1 is the puzzle&apos;s author.</extracomment>
        <translation>Autor: %1</translation>
    </message>
    <message>
        <source>Pas a Pas has recognised these rules. Point at one to see where it applies:</source>
        <translation>Pas a Pas ha reconegut aquestes regles. Assenyala’n una per veure on s’aplica:</translation>
    </message>
    <message>
        <source>This file has no solution to test them by, so these rules are only a guess:</source>
        <translation>Aquest fitxer no té cap solució per comprovar-les, i per tant aquestes regles només són una suposició:</translation>
    </message>
</context>
<context>
    <name>pasapas::ScanPage</name>
    <message>
        <source>Play it</source>
        <translation>Juga-hi</translation>
    </message>
    <message>
        <source>Play the puzzle of a picture</source>
        <translation>Juga al sudoku d’una imatge</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Play the puzzle of a picture, and get a hint</source>
        <translation>Juga el sudoku d’una imatge i demana una pista</translation>
    </message>
    <message>
        <source>Watch it</source>
        <translation>Observa’l</translation>
    </message>
    <message>
        <source>Go to the next doubtful cell of a picture</source>
        <translation>Ves a la casella dubtosa següent d’una imatge</translation>
    </message>
    <message>
        <source>Given or mine</source>
        <translation>Inicial o meu</translation>
    </message>
    <message>
        <source>Switch a digit of a picture between a given and your own</source>
        <translation>Fes que un número d’una imatge passi d’inicial a teu, o a l’inrevés</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Esborra</translation>
    </message>
    <message>
        <source>Move the corners</source>
        <translation>Mou les cantonades</translation>
    </message>
    <message>
        <source>Read it</source>
        <translation>Llegeix-lo</translation>
    </message>
    <message>
        <source>Read the grid within the corners</source>
        <translation>Llegeix la graella que hi ha entre les cantonades</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>S’està llegint…</translation>
    </message>
    <message numerus="yes">
        <source>%n given(s)</source>
        <translation>
            <numerusform>%n número inicial</numerusform>
            <numerusform>%n números inicials</numerusform>
        </translation>
    </message>
    <message>
        <source>The picture has not been read yet.</source>
        <translation>Encara no s’ha llegit la imatge.</translation>
    </message>
    <message>
        <source>Puzzle %1 of %2</source>
        <translation>Sudoku %1 de %2</translation>
    </message>
    <message>
        <source>The puzzles in the picture</source>
        <translation>Els sudokus de la imatge</translation>
    </message>
    <message>
        <source>The picture, straightened</source>
        <translation>La imatge, redreçada</translation>
    </message>
    <message>
        <source>The corners of the grid</source>
        <translation>Les cantonades de la graella</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Desfés</translation>
    </message>
    <message>
        <source>A printed digit may be missing, or may have been taken for one of yours.</source>
        <translation>Potser falta un número imprès, o se n’ha confós algun amb un dels teus.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancel·la</translation>
    </message>
    <message>
        <source>Trace more rules</source>
        <translation>Calca més regles</translation>
    </message>
    <message>
        <source>Open the puzzle in Create, over its picture</source>
        <translation>Obre el sudoku a Crea, damunt de la seva imatge</translation>
    </message>
    <message>
        <source>Digits</source>
        <translation>Números</translation>
    </message>
    <message>
        <source>Correct the digits of a picture</source>
        <translation>Corregeix els números d’una imatge</translation>
    </message>
    <message>
        <source>Cages</source>
        <translation>Gàbies</translation>
    </message>
    <message>
        <source>Correct the cages of a picture</source>
        <translation>Corregeix les gàbies d’una imatge</translation>
    </message>
    <message>
        <source>Regions</source>
        <translation>Regions</translation>
    </message>
    <message>
        <source>Correct the regions of a picture</source>
        <translation>Corregeix les regions d’una imatge</translation>
    </message>
    <message>
        <source>Diagonals</source>
        <translation>Diagonals</translation>
    </message>
    <message>
        <source>Mend the regions or the cages first.</source>
        <translation>Corregeix primer les regions o les gàbies.</translation>
    </message>
    <message>
        <source>A cage, a total or a printed digit may be missing.</source>
        <translation>Potser hi falta una gàbia, un total o un número imprès.</translation>
    </message>
    <message>
        <source>Your corrections will be lost with the picture. Close it?</source>
        <translation>Les teves correccions es perdran amb la imatge. La vols tancar?</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Tanca</translation>
    </message>
    <message>
        <source>As it has been read, the puzzle has no solution. Leave the picture without correcting it?</source>
        <translation>Tal com s’ha llegit, el sudoku no té solució. Vols deixar la imatge sense corregir-lo?</translation>
    </message>
    <message>
        <source>Leave it</source>
        <translation>Deixa-la</translation>
    </message>
</context>
<context>
    <name>pasapas::SearchPanel</name>
    <message>
        <source>Find every puzzle with this solution and this many givens:</source>
        <translation>Troba tots els sudokus amb aquesta solució i aquesta quantitat de números inicials:</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Cerca</translation>
    </message>
    <message>
        <source>Only those that give the selected cells</source>
        <translation>Només els que inclouen les caselles seleccionades</translation>
    </message>
    <message>
        <source>Puzzles found</source>
        <translation>Sudokus trobats</translation>
    </message>
    <message numerus="yes">
        <source>The search stopped at %Ln puzzle(s). There may be more.</source>
        <translation>
            <numerusform>La cerca s’ha aturat amb un sudoku. N’hi pot haver més.</numerusform>
            <numerusform>La cerca s’ha aturat amb %Ln sudokus. N’hi pot haver més.</numerusform>
        </translation>
    </message>
    <message>
        <source>The search is complete, and there is no such puzzle.</source>
        <translation>La cerca s’ha completat i no hi ha cap sudoku així.</translation>
    </message>
    <message numerus="yes">
        <source>The search is complete, and found %Ln puzzle(s). Choose one to put it on the board.</source>
        <translation>
            <numerusform>La cerca s’ha completat i ha trobat un sudoku. Tria’l per posar-lo a la graella.</numerusform>
            <numerusform>La cerca s’ha completat i ha trobat %Ln sudokus. Tria’n un per posar-lo a la graella.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>pasapas::SetsTool</name>
    <message>
        <source>Looking for unavoidable sets…</source>
        <translation>S’estan buscant conjunts inevitables…</translation>
    </message>
    <message>
        <source>Unavoidable sets</source>
        <translation>Conjunts inevitables</translation>
    </message>
    <message>
        <source>Some cells of a solution can trade digits and still keep every rule. A puzzle needs a given in each such set.</source>
        <translation>Algunes caselles d’una solució poden intercanviar els números i continuar complint totes les regles. Un sudoku necessita un número inicial a cada conjunt així.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln set(s) found. The most cells in a set:</source>
        <translation>
            <numerusform>S’ha trobat un conjunt. Màxim de caselles per conjunt:</numerusform>
            <numerusform>S’han trobat %Ln conjunts. Màxim de caselles per conjunt:</numerusform>
        </translation>
    </message>
    <message>
        <source>The most cells in a set:</source>
        <translation>Màxim de caselles per conjunt:</translation>
    </message>
    <message>
        <source>Sets</source>
        <translation>Conjunts</translation>
    </message>
</context>
<context>
    <name>pasapas::SetterTool</name>
    <message>
        <source>Looking for givens…</source>
        <translation>S’estan buscant els números inicials…</translation>
    </message>
    <message>
        <source>Studying the puzzle…</source>
        <translation>S’està estudiant el sudoku…</translation>
    </message>
    <message>
        <source>First hold Ctrl, and click each cell that should have a given.</source>
        <translation>Primer mantén premut Ctrl i fes clic a cada casella on vulguis un número inicial.</translation>
    </message>
    <message>
        <source>That grade was not reached in %1 s. This is the nearest.</source>
        <translation>No s’ha arribat a aquesta dificultat en %1 s. Aquest sudoku és el que s’hi acosta més.</translation>
    </message>
    <message>
        <source>No givens in those cells were found, in %1 s, that leave one solution. Try more cells.</source>
        <translation>En %1 s no s’han trobat números inicials per a aquestes caselles que deixin una sola solució. Prova amb més caselles.</translation>
    </message>
    <message>
        <source>No givens can mend a puzzle that has no solution.</source>
        <translation>Un sudoku sense solució no s’arregla afegint-hi números inicials.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln solution(s)</source>
        <translation>
            <numerusform>%Ln solució</numerusform>
            <numerusform>%Ln solucions</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 solutions or more</source>
        <translation>%L1 solucions o més</translation>
    </message>
    <message>
        <source>One solution</source>
        <translation>Una sola solució</translation>
    </message>
    <message>
        <source>The steps of its solve: {techniques}. Watch it shows each one.</source>
        <extracomment>{techniques} reads &quot;Basic filler (30) and Pointing (2)&quot;.</extracomment>
        <translation>Passos de la resolució: {techniques}. «Observa’l» els mostra un per un.</translation>
    </message>
    <message>
        <source>Then it needs a guess.</source>
        <translation>Després cal una suposició.</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>A qualsevol lloc</translation>
    </message>
    <message>
        <source>Half-turn symmetry</source>
        <translation>Simetria central</translation>
    </message>
    <message>
        <source>Mirror symmetry</source>
        <translation>Simetria de mirall</translation>
    </message>
    <message>
        <source>Diagonal symmetry</source>
        <translation>Simetria diagonal</translation>
    </message>
    <message>
        <source>In the selected cells</source>
        <translation>A les caselles seleccionades</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>Dificultat</translation>
    </message>
    <message>
        <source>Where the givens go</source>
        <translation>On van els números inicials</translation>
    </message>
    <message>
        <source>Fill in givens</source>
        <translation>Posa els números</translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation>Solucions</translation>
    </message>
    <message>
        <source>The small digits are those that each cell takes in some solution. A cell with none can take any.</source>
        <translation>Els números petits són els que cada casella té en alguna solució. Una casella que no en mostra cap admet qualsevol número.</translation>
    </message>
    <message>
        <source>Clues not needed</source>
        <translation>Condicions de més</translation>
    </message>
    <message>
        <source>Light the rules and givens that the solve can do without.</source>
        <translation>Ressalta les regles i els números inicials de què pot prescindir la resolució.</translation>
    </message>
</context>
<context>
    <name>pasapas::Settings</name>
    <message>
        <source>Your settings could not be saved in %1. The disk may be full, or the folder read-only.</source>
        <translation>No s’han pogut desar les teves preferències a %1. Potser el disc és ple, o la carpeta és només de lectura.</translation>
    </message>
</context>
<context>
    <name>pasapas::SolveActivity</name>
    <message>
        <source>Find a digit that this technique places. Select its cell, and choose the digit.</source>
        <translation>Troba un número que aquesta tècnica col·loqui. Selecciona’n la casella i tria el número.</translation>
    </message>
    <message numerus="yes">
        <source>[placed|Right.] Strike %n more for the same reason.</source>
        <translation>
            <numerusform>[placed|Correcte.] Ratlla’n un més pel mateix motiu.</numerusform>
            <numerusform>[placed|Correcte.] Ratlla’n %n més pel mateix motiu.</numerusform>
        </translation>
    </message>
    <message>
        <source>It is true that {cell} is {digit}, but this technique does not show it here. Look for another.</source>
        <translation>És cert que {cell} és {digit}, però aquesta tècnica no ho demostra aquí. Busca’n un altre.</translation>
    </message>
    <message>
        <source>It is true that {cell} is not {digit}, but this technique does not show it here. Look for another.</source>
        <translation>És cert que {cell} no és {digit}, però aquesta tècnica no ho demostra aquí. Busca’n un altre.</translation>
    </message>
    <message>
        <source>{cell} is filled already. Choose an empty cell.</source>
        <translation>{cell} ja és plena. Tria una casella buida.</translation>
    </message>
    <message>
        <source>{the digit} is not a candidate in {cell}.</source>
        <translation>{the digit} no és candidat a {cell}.</translation>
    </message>
    <message>
        <source>Your turn</source>
        <extracomment>%1 is a technique.</extracomment>
        <translation>Et toca</translation>
    </message>
    <message>
        <source>Help me</source>
        <translation>Ajuda’m</translation>
    </message>
    <message>
        <source>Not so</source>
        <translation>No pot ser</translation>
    </message>
    <message>
        <source>Right!</source>
        <translation>Correcte!</translation>
    </message>
    <message>
        <source>The same reasoning works on this board.</source>
        <translation>El mateix raonament serveix en aquesta graella.</translation>
    </message>
    <message>
        <source>Select the cell, and then choose its digit.</source>
        <translation>Selecciona la casella i tria’n el número.</translation>
    </message>
    <message>
        <source>Select a cell, and then choose the note that must go.</source>
        <translation>Selecciona una casella i tria l’anotació que s’ha de ratllar.</translation>
    </message>
    <message>
        <source>The answer</source>
        <translation>La resposta</translation>
    </message>
    <message>
        <source>Try again.</source>
        <translation>Torna-ho a provar.</translation>
    </message>
    <message>
        <source>Now write the digit that it gives.</source>
        <translation>Ara escriu el número que en surt.</translation>
    </message>
    <message>
        <source>Now click each note that it rules out.</source>
        <translation>Ara fes clic a cada anotació que descarta.</translation>
    </message>
    <message>
        <source>Find a digit that must be. Select its cell, and choose the digit.</source>
        <translation>Troba un número segur. Selecciona’n la casella i tria el número.</translation>
    </message>
    <message>
        <source>Press B for a bookmark. Write a digit that you doubt, and then the singles that follow, as far as a dead end. Then strike that digit.</source>
        <translation>Prem B per posar un marcador. Escriu un número que et faci dubtar i després omple les caselles evidents que en surtin, fins a un carreró sense sortida. Llavors ratlla aquell número.</translation>
    </message>
    <message>
        <source>Select the cells of the sum or the rule that decides something, and press J. Then strike what it rules out.</source>
        <translation>Selecciona les caselles de la suma o de la regla que decideix alguna cosa, i prem J. Després ratlla el que descarta.</translation>
    </message>
    <message>
        <source>Find any pattern that rules something out.</source>
        <translation>Troba qualsevol patró que descarti alguna cosa.</translation>
    </message>
    <message>
        <source>Find the pattern.</source>
        <translation>Troba el patró.</translation>
    </message>
    <message>
        <source>Select its cells, with Ctrl or by dragging, or draw its links. Press J to have it checked, and then strike what it rules out.</source>
        <translation>Selecciona’n les caselles, amb Ctrl o arrossegant, o dibuixa’n els enllaços. Prem J per comprovar-ho, i després ratlla el que descarta.</translation>
    </message>
    <message>
        <source>That is sound, but it is another technique: %1. Look for the one that is asked for.</source>
        <translation>És correcte, però és una altra tècnica: %1. Busca la que es demana.</translation>
    </message>
    <message>
        <source>[placed|That is the pattern.]</source>
        <translation>[placed|Aquest és el patró.]</translation>
    </message>
    <message>
        <source>[placed|Right.] Now show the pattern that says so.</source>
        <translation>[placed|Correcte.] Ara mostra el patró que ho demostra.</translation>
    </message>
    <message>
        <source>That is true, but your pattern does not show it.</source>
        <translation>És cert, però el teu patró no ho demostra.</translation>
    </message>
    <message>
        <source>That is true, but it is not the easiest step here. Look for a reason first.</source>
        <translation>És cert, però no és el pas més fàcil que hi ha. Busca primer un motiu.</translation>
    </message>
    <message>
        <source>Press C for a colour, and again for a second. Paint notes with the right button. Press J to have it checked, and then strike what it rules out.</source>
        <translation>Prem C per agafar un color, i torna-ho a fer per al segon. Pinta anotacions amb el botó dret. Prem J perquè es corregeixi, i després ratlla el que descarta.</translation>
    </message>
    <message>
        <source>Find where this idea applies, and strike a note that it rules out.</source>
        <translation>Busca on es pot aplicar aquesta idea i ratlla una anotació que quedi descartada.</translation>
    </message>
</context>
<context>
    <name>pasapas::StackView</name>
    <message>
        <source>Stack of guesses</source>
        <translation>Pila de suposicions</translation>
    </message>
    <message>
        <source>right</source>
        <extracomment>Said of a guess.</extracomment>
        <translation>bona</translation>
    </message>
    <message numerus="yes">
        <source>%n to try</source>
        <extracomment>Said of a cell&apos;s options.</extracomment>
        <translation>
            <numerusform>%n per provar</numerusform>
            <numerusform>%n per provar</numerusform>
        </translation>
    </message>
    <message>
        <source>last option</source>
        <translation>última opció</translation>
    </message>
    <message>
        <source>all failed</source>
        <translation>totes fallen</translation>
    </message>
    <message>
        <source>No guess is open.</source>
        <translation>No n’hi ha cap d’oberta.</translation>
    </message>
    <message numerus="yes">
        <source>… %n earlier</source>
        <translation>
            <numerusform>… %n d’anterior</numerusform>
            <numerusform>… %n d’anteriors</numerusform>
        </translation>
    </message>
    <message>
        <source>proved</source>
        <translation>deduïda</translation>
    </message>
</context>
<context>
    <name>pasapas::StepCard</name>
    <message>
        <source>Follow it one line at a time</source>
        <translation>Segueix-ho línia a línia</translation>
    </message>
    <message>
        <source>Line %1 of %2</source>
        <translation>Línia %1 de %2</translation>
    </message>
    <message>
        <source>Previous line</source>
        <translation>Línia anterior</translation>
    </message>
    <message>
        <source>Next line</source>
        <translation>Línia següent</translation>
    </message>
    <message>
        <source>Open the lesson</source>
        <translation>Obre la lliçó</translation>
    </message>
    <message>
        <source>Show every line</source>
        <translation>Mostra totes les línies</translation>
    </message>
</context>
<context>
    <name>pasapas::TimeChart</name>
    <message>
        <source>The times of your latest games</source>
        <translation>Els temps de les teves últimes partides</translation>
    </message>
    <message>
        <source>Finish a game of this grade, and its time will be here.</source>
        <translation>Acaba una partida d’aquesta dificultat i aquí en veuràs el temps.</translation>
    </message>
</context>
<context>
    <name>pasapas::Tool</name>
    <message>
        <source>Type a puzzle in, or paste one, and this tool will study it.</source>
        <translation>Escriu un sudoku, o enganxa’n un, i aquesta eina l’estudiarà.</translation>
    </message>
    <message>
        <source>No solution</source>
        <translation>Sense solució</translation>
    </message>
    <message>
        <source>This tool studies a solution. The first tab says why there is none.</source>
        <translation>Aquesta eina estudia una solució. La primera pestanya explica per què no n’hi ha cap.</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Aturat</translation>
    </message>
    <message>
        <source>It will start again when the puzzle changes, or when you come back to this tab.</source>
        <translation>Tornarà a començar quan canviï el sudoku, o quan tornis a aquesta pestanya.</translation>
    </message>
</context>
<context>
    <name>pasapas::Tour</name>
    <message>
        <source>Not that one.</source>
        <translation>No és això.</translation>
    </message>
    <message>
        <source>Yes.</source>
        <translation>Sí.</translation>
    </message>
    <message numerus="yes">
        <source>Find %n more.</source>
        <translation>
            <numerusform>Només falta un clic.</numerusform>
            <numerusform>Te’n falten %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>Find it on the board</source>
        <translation>Busca-ho a la graella</translation>
    </message>
    <message>
        <source>That is it</source>
        <translation>Ja ho tens</translation>
    </message>
    <message>
        <source>piece %1 of %2</source>
        <translation>part %1 de %2</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Mostra-m’ho</translation>
    </message>
    <message>
        <source>This time the answer is a digit: use the buttons of the palette, or type it.</source>
        <translation>Aquest cop la resposta és un número: fes servir els botons de la paleta o escriu-lo.</translation>
    </message>
</context>
<context>
    <name>pasapas::TracePanel</name>
    <message>
        <source>Back</source>
        <translation>Enrere</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Següent</translation>
    </message>
    <message>
        <source>Go on by itself</source>
        <translation>Avança tot sol</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Tanca</translation>
    </message>
    <message>
        <source>Sets hit: %1 of %2</source>
        <translation>Conjunts tocats: %1 de %2</translation>
    </message>
</context>
<context>
    <name>pasapas::Transport</name>
    <message>
        <source>&amp;First step</source>
        <translation>Pr&amp;imer pas</translation>
    </message>
    <message>
        <source>Step &amp;back</source>
        <translation>Pas &amp;enrere</translation>
    </message>
    <message>
        <source>&amp;Next step</source>
        <translation>Pas &amp;següent</translation>
    </message>
    <message>
        <source>Next &amp;guess</source>
        <translation>Suposició se&amp;güent</translation>
    </message>
    <message>
        <source>&amp;Last step</source>
        <translation>Ú&amp;ltim pas</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Línia de temps</translation>
    </message>
    <message>
        <source>Marks above the line are guesses, and marks below it are dead ends</source>
        <translation>Les marques de sobre la línia són suposicions, i les de sota, carrerons sense sortida</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocitat</translation>
    </message>
    <message>
        <source>1 step in 2 s</source>
        <translation>1 pas cada 2 s</translation>
    </message>
    <message numerus="yes">
        <source>%Ln step(s) a second</source>
        <translation>
            <numerusform>%Ln pas per segon</numerusform>
            <numerusform>%Ln passos per segon</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <extracomment>Sets the solver&apos;s steps going, or stops them.</extracomment>
        <translation>&amp;Atura</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <comment>the solver&apos;s steps</comment>
        <translation>&amp;Reprodueix</translation>
    </message>
    <message>
        <source>Marks above the line are hints, and marks below it are mistakes</source>
        <translation>Les marques de sobre la línia són pistes, i les de sota, errors</translation>
    </message>
    <message>
        <source>Set the steps going, or pause them</source>
        <translation>Engega els passos o atura’ls</translation>
    </message>
    <message>
        <source>Next &amp;mistake</source>
        <translation>Error se&amp;güent</translation>
    </message>
    <message>
        <source>Step o&amp;ver</source>
        <translation>S&amp;alta la branca</translation>
    </message>
    <message>
        <source>Step over: skip the whole branch of this guess, or this run of deductions</source>
        <translation>Salta tota la branca d’aquesta suposició, o aquesta tirada de deduccions</translation>
    </message>
    <message>
        <source>Step o&amp;ut</source>
        <translation>S&amp;urt de la branca</translation>
    </message>
    <message>
        <source>Step out: skip the rest of this branch, and go up a level</source>
        <translation>Surt de la branca: salta’t el que en queda i puja un nivell</translation>
    </message>
</context>
<context>
    <name>pasapas::TreeView</name>
    <message>
        <source>The solver needs no guess here, so the tree has no branches.</source>
        <translation>Aquí el resolutor no necessita cap suposició, de manera que l’arbre no té branques.</translation>
    </message>
    <message>
        <source>The tree will branch at the first guess.</source>
        <translation>L’arbre es ramificarà a la primera suposició.</translation>
    </message>
    <message>
        <source>Search tree</source>
        <translation>Arbre de cerca</translation>
    </message>
    <message>
        <source>%1, which failed</source>
        <extracomment>For a screen reader. %1 reads &quot;A3 = 6&quot;.</extracomment>
        <translation>%1, que ha fallat</translation>
    </message>
</context>
<context>
    <name>pasapas::UnneededTool</name>
    <message>
        <source>Solving it without each clue… %1%</source>
        <translation>S’està resolent sense cada condició… %1&#xa0;%</translation>
    </message>
    <message>
        <source>Take them off</source>
        <translation>Treu-les</translation>
    </message>
    <message>
        <source>Clues not needed</source>
        <translation>Condicions de més</translation>
    </message>
</context>
<context>
    <name>pasapas::WatchPage</name>
    <message>
        <source>From the givens</source>
        <translation>Des dels números inicials</translation>
    </message>
    <message>
        <source>From my position</source>
        <translation>Des de la meva posició</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>Resol</translation>
    </message>
    <message>
        <source>Use the fillers</source>
        <translation>Usa els emplenaments</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Passos</translation>
    </message>
    <message>
        <source>Search tree</source>
        <translation>Arbre de cerca</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Resum</translation>
    </message>
    <message>
        <source>Look around; zoom in and out</source>
        <translation>Mou la vista; apropa i allunya</translation>
    </message>
    <message>
        <source>In the tree: arrows, + and −</source>
        <translation>A l’arbre: fletxes, + i −</translation>
    </message>
    <message>
        <source>Choose the next or the previous node</source>
        <translation>Tria el node següent o l’anterior</translation>
    </message>
    <message>
        <source>In the tree: Page Down, Page Up</source>
        <translation>A l’arbre: Av Pàg, Re Pàg</translation>
    </message>
    <message>
        <source>Go to the chosen node; fold or unfold its dead branch</source>
        <translation>Ves al node triat; plega’n o desplega’n la branca morta</translation>
    </message>
    <message>
        <source>In the tree: Enter; F</source>
        <translation>A l’arbre: Retorn; F</translation>
    </message>
    <message>
        <source>Show it to a class, on the whole screen</source>
        <translation>Mostra-ho a una classe, a pantalla completa</translation>
    </message>
    <message>
        <source>Put each step as a question before telling it, and hide the steps to come</source>
        <translation>Planteja cada pas com una pregunta abans d’explicar-lo i amaga els que falten</translation>
    </message>
    <message>
        <source>Pre&amp;sent</source>
        <translation>Pro&amp;jecta</translation>
    </message>
    <message>
        <source>Ask bef&amp;ore telling</source>
        <translation>Pregunta a&amp;bans d’explicar</translation>
    </message>
    <message>
        <source>Compare methods</source>
        <translation>Compara mètodes</translation>
    </message>
    <message>
        <source>As the solver would</source>
        <translation>Com el resolutor</translation>
    </message>
    <message>
        <source>In You choose, leave this guess to the solver</source>
        <translation>A «Tries tu», deixa aquesta suposició al resolutor</translation>
    </message>
</context>
<context>
    <name>pasapas::Workbench</name>
    <message>
        <source>A link joins two candidates, and %1 is not a candidate of %2.</source>
        <extracomment>%1 is a digit, and %2 a cell.</extracomment>
        <translation>Un enllaç uneix dos candidats, però el número %1 no ho és a la casella %2.</translation>
    </message>
    <message>
        <source>First show your reasoning: select the cells of a pattern with Ctrl, draw a chain with S and Shift+S, or paint two colours with C. Shift+J takes a typed chain.</source>
        <translation>Primer mostra el teu raonament: selecciona les caselles d’un patró amb Ctrl, dibuixa una cadena amb S i Maj+S, o pinta de dos colors amb C. Amb Maj+J pots escriure una cadena.</translation>
    </message>
    <message>
        <source>Move; select several cells</source>
        <translation>Mou-te; selecciona diverses caselles</translation>
    </message>
    <message>
        <source>Arrows; with Shift</source>
        <translation>Fletxes; amb Maj</translation>
    </message>
    <message>
        <source>Write a digit or, with no cell selected, take it in hand</source>
        <translation>Escriu un número o, si no hi ha cap casella seleccionada, agafa’l</translation>
    </message>
    <message>
        <source>Write a digit from 10 to 16</source>
        <translation>Escriu un número del 10 al 16</translation>
    </message>
    <message>
        <source>1, then 0 to 6</source>
        <translation>1 i després 0–6</translation>
    </message>
    <message>
        <source>Write the digit in hand, or the marked one</source>
        <translation>Escriu el número agafat, o el marcat</translation>
    </message>
    <message>
        <source>Enter or Space</source>
        <translation>Retorn o Espai</translation>
    </message>
    <message>
        <source>Mark or unmark a note</source>
        <translation>Posa o treu una anotació</translation>
    </message>
    <message>
        <source>Shift or Ctrl with a digit</source>
        <translation>Maj o Ctrl amb un número</translation>
    </message>
    <message>
        <source>Open a keypad at the cell; one for notes</source>
        <translation>Obre un teclat numèric a la casella; obre’n un per anotar</translation>
    </message>
    <message>
        <source>A second click; the right button</source>
        <translation>Un segon clic; el botó dret</translation>
    </message>
    <message>
        <source>With every candidate showing: strike or restore one</source>
        <translation>Amb tots els candidats a la vista: ratlla’n o recupera’n un</translation>
    </message>
    <message>
        <source>The right button, on a note</source>
        <translation>El botó dret, sobre una anotació</translation>
    </message>
    <message>
        <source>Take the Write tool</source>
        <translation>Tria l’eina «Escriu»</translation>
    </message>
    <message>
        <source>Switch the Note tool</source>
        <translation>Activa o desactiva l’eina «Anota»</translation>
    </message>
    <message>
        <source>Switch the Strike tool, with which a click strikes or restores a note</source>
        <translation>Activa o desactiva l’eina Ratlla, amb què un clic ratlla o recupera una anotació</translation>
    </message>
    <message>
        <source>Switch the Mark tool</source>
        <translation>Activa o desactiva l’eina «Marca el número»</translation>
    </message>
    <message>
        <source>Unmark, close the hint, or select nothing</source>
        <translation>Desmarca, tanca la pista o deixa de seleccionar</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Esborra</translation>
    </message>
    <message>
        <source>Delete, Backspace or 0</source>
        <translation>Supr, Retrocés o 0</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Desfés</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Refés</translation>
    </message>
    <message>
        <source>Di&amp;git first</source>
        <translation>&amp;Primer el número</translation>
    </message>
    <message>
        <source>Choose a digit first, and then click the cells that take it</source>
        <translation>Tria primer un número i després fes clic a les caselles on va</translation>
    </message>
    <message>
        <source>&amp;Fill in notes</source>
        <translation>&amp;Omple les anotacions</translation>
    </message>
    <message>
        <source>Complete them too</source>
        <translation>Completa-les també</translation>
    </message>
    <message>
        <source>C&amp;lear notes</source>
        <translation>Es&amp;borra les anotacions</translation>
    </message>
    <message>
        <source>Auto&amp;matic candidates</source>
        <translation>Candidats a&amp;utomàtics</translation>
    </message>
    <message>
        <source>Show every candidate that you have not struck</source>
        <translation>Mostra tots els candidats que no has ratllat</translation>
    </message>
    <message>
        <source>Corner and centre &amp;notes</source>
        <translation>Anotac&amp;ions a les cantonades i al centre</translation>
    </message>
    <message>
        <source>Switch the Corner tool</source>
        <translation>Activa o desactiva l’eina «Cantonada»</translation>
    </message>
    <message>
        <source>With corner notes on: a corner note; a centre note</source>
        <translation>Amb les anotacions a les cantonades: anota a la cantonada; al centre</translation>
    </message>
    <message>
        <source>Shift with a digit; Ctrl with a digit</source>
        <translation>Maj amb un número; Ctrl amb un número</translation>
    </message>
    <message>
        <source>Fil&amp;ter candidates</source>
        <translation>&amp;Filtra els candidats</translation>
    </message>
    <message>
        <source>Show where one digit or several are candidates</source>
        <translation>Mostra on poden anar un o més números</translation>
    </message>
    <message>
        <source>C&amp;olour cells and notes</source>
        <translation>Pin&amp;ta caselles i anotacions</translation>
    </message>
    <message>
        <source>Take a colour, or the next</source>
        <translation>Agafa un color, o el següent</translation>
    </message>
    <message>
        <source>Take that colour</source>
        <translation>Tria un color</translation>
    </message>
    <message>
        <source>Alt with 1 to 8</source>
        <translation>Alt amb un número de l’1 al 8</translation>
    </message>
    <message>
        <source>&amp;Draw strong links</source>
        <translation>Dibui&amp;xa enllaços forts</translation>
    </message>
    <message>
        <source>Draw &amp;weak links</source>
        <translation>Dibuixa enllaço&amp;s febles</translation>
    </message>
    <message>
        <source>Cl&amp;ear colours and links</source>
        <translation>Treu e&amp;ls colors i els enllaços</translation>
    </message>
    <message>
        <source>Remove the &amp;bookmark</source>
        <translation>Treu el &amp;marcador</translation>
    </message>
    <message>
        <source>Set a &amp;bookmark</source>
        <translation>Posa un &amp;marcador</translation>
    </message>
    <message>
        <source>Set or remove the bookmark</source>
        <translation>Posa o treu el marcador</translation>
    </message>
    <message>
        <source>Bac&amp;k to the bookmark</source>
        <translation>Tor&amp;na al marcador</translation>
    </message>
    <message>
        <source>Judge the chain that you have drawn, your colouring, or the selected cells as a pattern</source>
        <translation>Corregeix la cadena que has dibuixat, el teu acoloriment o les caselles seleccionades com a patró</translation>
    </message>
    <message>
        <source>T&amp;ype a chain…</source>
        <translation>Analit&amp;za una cadena escrita…</translation>
    </message>
    <message>
        <source>Have a chain in Eureka notation judged</source>
        <translation>Corregeix una cadena en notació Eureka</translation>
    </message>
    <message>
        <source>C&amp;heck my reasoning</source>
        <translation>Corre&amp;geix el meu raonament</translation>
    </message>
    <message>
        <source>Draw a whole chain, strong and weak by turns</source>
        <translation>Dibuixa una cadena sencera, alternant enllaços forts i febles</translation>
    </message>
    <message>
        <source>Draw &amp;lines</source>
        <translation>Dibuixa &amp;línies</translation>
    </message>
    <message>
        <source>Draw &amp;borders</source>
        <translation>Dibuixa &amp;vores</translation>
    </message>
    <message>
        <source>&amp;Shade cells</source>
        <translation>&amp;Ombreja caselles</translation>
    </message>
    <message>
        <source>C&amp;ircle cells</source>
        <translation>&amp;Encercla caselles</translation>
    </message>
    <message>
        <source>&amp;Write letters</source>
        <translation>E&amp;scriu lletres</translation>
    </message>
    <message>
        <source>&amp;Clear lines and shading</source>
        <translation>&amp;Treu les línies i l’ombrejat</translation>
    </message>
    <message>
        <source>Draw o&amp;ver the board</source>
        <translation>Fes es&amp;quemes al tauler</translation>
    </message>
    <message>
        <source>&amp;Mix colours</source>
        <translation>&amp;Barreja colors</translation>
    </message>
</context>
</TS>
