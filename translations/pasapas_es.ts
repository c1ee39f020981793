<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>Algorithm</name>
    <message>
        <source>Solve:</source>
        <extracomment>This and the next few are lines of pseudocode: keep them short. Solve is the procedure&apos;s name.</extracomment>
        <translation>Resolver:</translation>
    </message>
    <message>
        <source>fill in all that can be proved</source>
        <translation>rellena todo lo que se deduce</translation>
    </message>
    <message>
        <source>if it is a dead end, return NO</source>
        <translation>si es un callejón, devuelve NO</translation>
    </message>
    <message>
        <source>if the grid is full, return YES</source>
        <translation>si todo está lleno, devuelve SÍ</translation>
    </message>
    <message>
        <source>choose an empty cell</source>
        <translation>elige una casilla vacía</translation>
    </message>
    <message>
        <source>take the first empty cell</source>
        <translation>elige la primera casilla vacía</translation>
    </message>
    <message>
        <source>take the cell with fewest options</source>
        <translation>elige la casilla con menos opciones</translation>
    </message>
    <message>
        <source>for each of its options:</source>
        <translation>para cada opción:</translation>
    </message>
    <message>
        <source>every option failed: return NO</source>
        <translation>todas han fallado: devuelve NO</translation>
    </message>
    <message>
        <source>fill in by the basic filler</source>
        <translation>aplica el relleno básico</translation>
    </message>
    <message>
        <source>write the option in the cell</source>
        <translation>escribe la opción en la casilla</translation>
    </message>
    <message>
        <source>call Solve, from the top</source>
        <translation>llama a Resolver, desde arriba</translation>
    </message>
    <message>
        <source>if that gives YES, return YES</source>
        <translation>si devuelve SÍ, devuelve SÍ</translation>
    </message>
    <message>
        <source>if not, undo what was written</source>
        <translation>si no, deshaz lo que has escrito</translation>
    </message>
</context>
<context>
    <name>Arguments</name>
    <message>
        <source>--%1 takes a whole number from %2 to %3, not “%4”.</source>
        <translation>--%1 pide un número entero entre %2 y %3, no «%4».</translation>
    </message>
    <message>
        <source>The argument %1 is missing.</source>
        <translation>Falta el argumento %1.</translation>
    </message>
    <message>
        <source>--%1 does not take “%2”. It takes: %3.</source>
        <translation>--%1 no admite «%2». Admite: %3.</translation>
    </message>
</context>
<context>
    <name>BacktrackingTeller</name>
    <message>
        <source>{cell} is the first empty cell, and only {the digit} is left to try in it.</source>
        <translation>{cell} es la primera casilla vacía y en ella solo queda por probar {the digit}.</translation>
    </message>
    <message>
        <source>{cell} is the first empty cell, and it can be {or digits}.</source>
        <translation>{cell} es la primera casilla vacía y puede ser {or digits}.</translation>
    </message>
    <message>
        <source>The techniques in use are stuck. {cell} has just one candidate, {the digit}.</source>
        <translation>Las técnicas se han atascado. {cell} tiene un solo candidato, {the digit}.</translation>
    </message>
    <message>
        <source>The techniques in use are stuck. No cell has fewer candidates than {cell}, which can be {or digits}.</source>
        <translation>Las técnicas se han atascado. Ninguna casilla tiene menos candidatos que {cell}, que puede ser {or digits}.</translation>
    </message>
    <message>
        <source>We suppose {guess} and see where it leads.</source>
        <translation>Suponemos {guess} y vemos adónde nos lleva.</translation>
    </message>
    <message>
        <source>Candidates for {cell}</source>
        <extracomment>Labels a set of digits in a picture.</extracomment>
        <translation>Candidatos para {cell}</translation>
    </message>
    <message>
        <source>There is no guess to take back, so there is no solution.</source>
        <translation>No hay ninguna suposición que deshacer; por tanto, no hay solución.</translation>
    </message>
    <message>
        <source>So the guess {guess} cannot be right.</source>
        <extracomment>{guess} reads &quot;A3 = 6&quot;.</extracomment>
        <translation>Por tanto, la suposición {guess} no puede ser cierta.</translation>
    </message>
    <message>
        <source>With the guesses made before it, {guess} cannot be right.</source>
        <translation>Con las suposiciones anteriores, {guess} es imposible.</translation>
    </message>
    <message>
        <source>{house} has no place left for {the digit}.</source>
        <translation>{in house} ya no queda sitio para {the digit}.</translation>
    </message>
    <message>
        <source>No digit fits in {cell} any more.</source>
        <translation>En {cell} ya no cabe ningún número.</translation>
    </message>
    <message>
        <source>We take back the guess {guess}.</source>
        <extracomment>{guess} reads &quot;A3 = 6&quot;.</extracomment>
        <translation>Deshacemos la suposición {guess}.</translation>
    </message>
    <message numerus="yes">
        <source>We take back the guess {guess} and the %n digit(s) that depended on it.</source>
        <translation>
            <numerusform>Deshacemos la suposición {guess} y el número que dependía de ella.</numerusform>
            <numerusform>Deshacemos la suposición {guess} y los %n números que dependían de ella.</numerusform>
        </translation>
    </message>
    <message>
        <source>Now we know that [removed|{cell} is not {digit}].</source>
        <translation>Ahora sabemos que [removed|{cell} no es {digit}].</translation>
    </message>
    <message>
        <source>While the earlier guesses stand, [removed|{cell} is not {digit}].</source>
        <translation>Mientras valgan las suposiciones anteriores, [removed|{cell} no es {digit}].</translation>
    </message>
    <message>
        <source>[removed|{cell} cannot be {digit}]. To see why, we suppose {guess} and go on until we meet a dead end.</source>
        <extracomment>{guess} reads &quot;A3 = 6&quot;.</extracomment>
        <translation>[removed|{cell} no puede ser {digit}]. Para ver por qué, suponemos {guess} y seguimos hasta un callejón sin salida.</translation>
    </message>
    <message>
        <source>We go on to the next option {of cell}.</source>
        <translation>Pasamos a la siguiente opción {of cell}.</translation>
    </message>
    <message>
        <source>We choose {cell}, which can be {or digits}.</source>
        <translation>Elegimos {cell}, que puede ser {or digits}.</translation>
    </message>
    <message>
        <source>So we go up a level.</source>
        <translation>Por tanto, subimos un nivel.</translation>
    </message>
    <message>
        <source>The only option {of cell} has failed.</source>
        <translation>La única opción {of cell} ha fallado.</translation>
    </message>
    <message>
        <source>Every option {of cell} has now failed: {digits}.</source>
        <translation>Ya han fallado todas las opciones {of cell}: {digits}.</translation>
    </message>
    <message>
        <source>So the guess above, {guess}, was wrong, and we go up a level.</source>
        <extracomment>{guess} reads &quot;A3 = 6&quot;.</extracomment>
        <translation>Eso significa que la suposición de arriba, {guess}, era falsa, y subimos un nivel.</translation>
    </message>
    <message>
        <source>Its last option is {digits}.</source>
        <translation>La última opción que le queda es {the digits}.</translation>
    </message>
    <message>
        <source>Its options left are {digits}.</source>
        <translation>Le quedan las opciones {digits}.</translation>
    </message>
    <message>
        <source>Both options {of cell} ({digits}) have now failed.</source>
        <translation>Ya han fallado las dos opciones {of cell} ({digits}).</translation>
    </message>
    <message>
        <source>No digit fits in {cell} any more: the intersection of its sets is the empty set, ∅.</source>
        <translation>En {cell} ya no cabe ningún número: la intersección de sus conjuntos es el conjunto vacío, ∅.</translation>
    </message>
</context>
<context>
    <name>Backup</name>
    <message>
        <source>The backup could not be written. %1</source>
        <extracomment>%1 is a sentence that gives the cause.</extracomment>
        <translation>No se ha podido escribir la copia de seguridad. %1</translation>
    </message>
    <message>
        <source>That is no backup that can be restored, so nothing has changed. %1</source>
        <extracomment>%1 is a sentence that gives the cause.</extracomment>
        <translation>No es una copia de seguridad que se pueda restaurar, de modo que no ha cambiado nada. %1</translation>
    </message>
    <message>
        <source>Not all the games could be restored. %1</source>
        <extracomment>%1 is a sentence that gives the cause.</extracomment>
        <translation>No se han podido restaurar todas las partidas. %1</translation>
    </message>
</context>
<context>
    <name>BoardRecord</name>
    <message>
        <source>This %1 puzzle is cut short or damaged. Copy or export it again.</source>
        <extracomment>%1 is the name of a program or a format.</extracomment>
        <translation>Este sudoku de %1 está cortado o dañado. Vuelve a copiarlo o a exportarlo.</translation>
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
        <translation>Cuadrado latino</translation>
    </message>
    <message>
        <source>Diagonal Latin</source>
        <translation>Latino diagonal</translation>
    </message>
    <message>
        <source>Magic square</source>
        <translation>Cuadrado mágico</translation>
    </message>
    <message>
        <source>Every [row|row], [column|column] and [box|box] must hold each digit once.</source>
        <translation>Cada número debe aparecer una sola vez en cada [row|fila], [column|columna] y [box|bloque].</translation>
    </message>
    <message>
        <source>Every [row|row], [column|column] and [box|box], and both [extra|diagonals], must hold each digit once.</source>
        <translation>Cada número debe aparecer una sola vez en cada [row|fila], [column|columna] y [box|bloque], y en las dos [extra|diagonales].</translation>
    </message>
    <message>
        <source>Every [row|row] and [column|column] must hold each digit once.</source>
        <translation>Cada número debe aparecer una sola vez en cada [row|fila] y [column|columna].</translation>
    </message>
    <message>
        <source>Every [row|row] and [column|column], and both [extra|diagonals], must hold each digit once.</source>
        <translation>Cada número debe aparecer una sola vez en cada [row|fila] y [column|columna], y en las dos [extra|diagonales].</translation>
    </message>
    <message>
        <source>The numbers from 1 to {last} go in once each, so that every [row|row], [column|column] and [extra|diagonal] adds up to {total}.</source>
        <translation>Coloca los números del 1 al {last}, sin repetirlos, de modo que cada [row|fila], [column|columna] y [extra|diagonal] sume {total}.</translation>
    </message>
    <message>
        <source>Every [row|row], [column|column] and irregular [box|box] must hold each digit once.</source>
        <translation>Cada número debe aparecer una sola vez en cada [row|fila], [column|columna] y [box|bloque] irregular.</translation>
    </message>
    <message>
        <source>So must both [extra|diagonals].</source>
        <translation>También en las dos [extra|diagonales].</translation>
    </message>
    <message>
        <source>Every [row|row], [column|column] and [box|box] must hold each digit once, and the digits of each dotted [extra|cage] add up to its number without repeating.</source>
        <translation>Cada número debe aparecer una sola vez en cada [row|fila], [column|columna] y [box|bloque]. Los números de cada [extra|jaula] punteada suman el total indicado sin repetirse.</translation>
    </message>
    <message>
        <source>There is no %1 board with those rules. A sudoku has 4, 6, 8, 9, 12 or 16 rows, a Latin square or a jigsaw from 3 to 16, and a magic square 3 or 4, with no other rule.</source>
        <translation>No hay ningún tablero %1 con esas reglas. Un sudoku tiene 4, 6, 8, 9, 12 o 16 filas; un cuadrado latino o uno irregular, de 3 a 16; y un cuadrado mágico, 3 o 4, sin ninguna otra regla.</translation>
    </message>
    <message numerus="yes">
        <source>The regions name %n cell(s), and the board has %1.</source>
        <translation>
            <numerusform>Las regiones abarcan una casilla y el tablero tiene %1.</numerusform>
            <numerusform>Las regiones abarcan %n casillas y el tablero tiene %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The region that starts at {first} has %n cell(s), and it needs {size}.</source>
        <translation>
            <numerusform>La región que empieza en {first} tiene %n casilla y debe tener {size}.</numerusform>
            <numerusform>La región que empieza en {first} tiene %n casillas y debe tener {size}.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” is not a cage. Write its sum and its cells, each once, like 20:A1+A2+B1.</source>
        <translation>«%1» no es una jaula. Escribe su suma y sus casillas, sin repetir ninguna, así: 20:A1+A2+B1.</translation>
    </message>
    <message>
        <source>Two cages overlap in {cells}.</source>
        <translation>Dos jaulas se superponen en {cells}.</translation>
    </message>
    <message>
        <source>The cage at {first} has more cells than there are digits.</source>
        <translation>La jaula de {first} tiene más casillas que números posibles.</translation>
    </message>
    <message>
        <source>The cage at {first} cannot add up to {number}: different digits in its cells come to between {least} and {most}.</source>
        <translation>La jaula de {first} no puede sumar {number}: con números distintos, sus casillas suman entre {least} y {most}.</translation>
    </message>
    <message>
        <source>“%1” cannot be read as one of the %2. Write its numbers and its cells, like %3.</source>
        <translation>«%1» no es un valor válido de «%2». Escribe sus números y sus casillas, como en %3.</translation>
    </message>
    <message>
        <source>The rule “%1” does not go with this board.</source>
        <translation>La regla «%1» no se puede usar en este tablero.</translation>
    </message>
    <message>
        <source>The rule “%1” at {first} has cells or a number that it cannot have on this board.</source>
        <translation>La regla «%1» de {first} tiene casillas o un número que no son válidos en este tablero.</translation>
    </message>
    <message>
        <source>A puzzle can have at most %L1 constraints, on %L2 cells in all.</source>
        <translation>Un sudoku puede tener como máximo %L1 restricciones, con %L2 casillas en total.</translation>
    </message>
    <message>
        <source>Mixed rules</source>
        <translation>Reglas combinadas</translation>
    </message>
    <message>
        <source>“%1” is not a rule. After “rules=” these can stand: %2.</source>
        <translation>«%1» no es una regla. Tras «rules=» puede ir: %2.</translation>
    </message>
    <message>
        <source>This is a killer sudoku.</source>
        <translation>Esto es un sudoku killer.</translation>
    </message>
    <message>
        <source>Fog</source>
        <translation>Niebla</translation>
    </message>
</context>
<context>
    <name>BriefTeller</name>
    <message>
        <source>{corners} cannot hold only {the digits}.</source>
        <translation>{corners} no pueden tener solo {the digits}.</translation>
    </message>
    <message>
        <source>{corners} cannot hold only {the digits}, so one of them is {extras}.</source>
        <translation>{corners} no pueden tener solo {the digits}, así que una es {extras}.</translation>
    </message>
    <message>
        <source>{corners} cannot hold only {the digits}, so with {helpers} they use up {the extras}.</source>
        <translation>{corners} no pueden tener solo {the digits}, así que con {helpers} agotan {the extras}.</translation>
    </message>
    <message>
        <source>{corners} cannot hold only {the digits}, and {in houses} {the held} fits only in them.</source>
        <translation>{corners} no pueden tener solo {the digits}, y {in houses} {the held} solo cabe en ellas.</translation>
    </message>
    <message>
        <source>{the digit} is in {one}, or else in {other}.</source>
        <translation>{the digit} está en {one}, o bien en {other}.</translation>
    </message>
    <message>
        <source>{in houses}, {the digits} can only be {in cover}.</source>
        <translation>{in houses}, {the digits} solo puede ir {in cover}.</translation>
    </message>
    <message>
        <source>{in houses}, {the digits} can only be {in cover}, or in {or fins}.</source>
        <translation>{in houses}, {the digits} solo puede ir {in cover}, o bien en {or fins}.</translation>
    </message>
    <message>
        <source>{cells} use up {the digits}.</source>
        <translation>{cells} agotan {the digits}.</translation>
    </message>
    <message>
        <source>{in houses}, {the digits} fit only in {cells}.</source>
        <translation>{in houses}, {the digits} solo caben en {cells}.</translation>
    </message>
    <message>
        <source>{cells} take {the digits} by turns.</source>
        <translation>{cells} van alternando {the digits}.</translation>
    </message>
    <message>
        <source>Only {cell} has a third candidate, and only {the digit} has a third place.</source>
        <translation>Solo {cell} tiene un tercer candidato, y solo {the digit} tiene un tercer sitio.</translation>
    </message>
    <message>
        <source>Whether {stem} is {or choices}, {the digit} is in {or holders}.</source>
        <translation>{stem} es {or choices}; en cualquier caso, {the digit} va en {or holders}.</translation>
    </message>
    <message>
        <source>Without {the from}, {set} put {the to} in {or there}.</source>
        <translation>Sin {the from}, {set} deben tener {the to} en {or there}.</translation>
    </message>
    <message>
        <source>If {the from} is not in {nor here}, {the to} is in {or there}.</source>
        <translation>Si {the from} no está en {nor here}, {the to} está en {or there}.</translation>
    </message>
    <message>
        <source>Then {the from} is not in {nor here}, and {the to} is in {or there}.</source>
        <translation>Entonces {the from} no está en {nor here}, y {the to} está en {or there}.</translation>
    </message>
    <message>
        <source>The chain closes into a loop.</source>
        <translation>La cadena se cierra en un bucle.</translation>
    </message>
</context>
<context>
    <name>CaseClauses</name>
    <message>
        <source>the cells from {first} to {last}</source>
        <extracomment>The subject of a clause.</extracomment>
        <translation>las casillas de {first} a {last}</translation>
    </message>
    <message>
        <source>{cell} must be {total}, which it cannot</source>
        <translation>{cell} tiene que ser {total}, y no puede serlo</translation>
    </message>
    <message>
        <source>{span} must add up to {total}, but they make {addition}</source>
        <translation>{span} tienen que sumar {total}, pero suman {addition}</translation>
    </message>
    <message>
        <source>{span} must add up to {total}, but they make at most {addition}</source>
        <translation>{span} tienen que sumar {total}, pero suman como máximo {addition}</translation>
    </message>
    <message>
        <source>{span} must add up to {total}, but they make at least {addition}</source>
        <translation>{span} tienen que sumar {total}, pero suman como mínimo {addition}</translation>
    </message>
    <message>
        <source>{span} must add up to {total}, but {cell} cannot be {rest}</source>
        <translation>{span} tienen que sumar {total}, pero {cell} no puede ser {rest}</translation>
    </message>
    <message>
        <source>{span} must add up to {total}, which their candidates do not allow</source>
        <translation>{span} tienen que sumar {total}, y sus candidatos no lo permiten</translation>
    </message>
    <message>
        <source>the candidates there cannot make {total}</source>
        <translation>los candidatos que quedan ahí no pueden sumar {total}</translation>
    </message>
    <message>
        <source>{span} can only be {or sets}, and the other cells cannot take the digits that are left</source>
        <translation>{span} solo pueden ser {or sets}, y las demás casillas no admiten los números que sobran</translation>
    </message>
    <message>
        <source>{span} can only be {or sets}, which leaves no place for {nor the digits}</source>
        <translation>{span} solo pueden ser {or sets}, y no queda sitio para {nor the digits}</translation>
    </message>
    <message>
        <source>{span} can only be {or sets}, which leaves no digit for {nor cells}</source>
        <translation>{span} solo pueden ser {or sets}, y no queda ningún número para {nor cells}</translation>
    </message>
    <message>
        <source>{cell} must be {rest}, which another cell needs</source>
        <translation>{cell} tiene que ser {rest}, que hace falta en otra casilla</translation>
    </message>
    <message>
        <source>the digits that count</source>
        <extracomment>The subject of a clause: those that add up to a clue.</extracomment>
        <translation>los números que cuentan</translation>
    </message>
    <message>
        <source>But {span} make {least}.</source>
        <translation>Pero {span} suman {least}.</translation>
    </message>
    <message>
        <source>But {span} make at least {least}, and at most {most}.</source>
        <translation>Pero {span} suman como mínimo {least} y como máximo {most}.</translation>
    </message>
    <message>
        <source>{the digit} comes too often, in {cells}</source>
        <translation>{the digit} sale demasiadas veces: en {cells}</translation>
    </message>
    <message>
        <source>the candidates shown cannot take all of those digits</source>
        <translation>con los candidatos que se ven no caben todos esos números</translation>
    </message>
    <message>
        <source>too few digits are left for {cells}</source>
        <translation>no quedan suficientes números para {cells}</translation>
    </message>
    <message>
        <source>{cells} have only {the digits} to share</source>
        <translation>{cells} solo tienen {the digits} para repartirse</translation>
    </message>
    <message>
        <source>the candidates shown cannot keep the rule</source>
        <translation>los candidatos que se ven no pueden cumplir la regla</translation>
    </message>
    <message>
        <source>{span} must add up to {total}, and without {or cells} that comes to at most {addition}, which calls for at least {limit} there</source>
        <translation>{span} tienen que sumar {total} y sin {or cells} suman como máximo {addition}, de modo que la casilla que falta vale como mínimo {limit}</translation>
    </message>
    <message>
        <source>{span} must add up to {total}, and without {or cells} that comes to at least {addition}, which leaves at most {limit} there</source>
        <translation>{span} tienen que sumar {total} y sin {or cells} suman como mínimo {addition}, de modo que la casilla que falta vale como máximo {limit}</translation>
    </message>
    <message>
        <source>{span} can only make {total} as {or sets}</source>
        <translation>{span} solo pueden sumar {total} con {or sets}</translation>
    </message>
    <message>
        <source>{span} can only make {total} as {or sets}, if the other cells are to be filled</source>
        <translation>{span} solo pueden sumar {total} con {or sets}, si queremos poder rellenar las demás casillas</translation>
    </message>
    <message>
        <source>{span} must add up to {total}</source>
        <translation>{span} tienen que sumar {total}</translation>
    </message>
    <message>
        <source>{span} cannot make {total} with {nor the unused}</source>
        <translation>{span} no pueden sumar {total} con {nor the unused}</translation>
    </message>
    <message>
        <source>{span} cannot make {total} without {the used}</source>
        <translation>{span} no pueden sumar {total} sin {the used}</translation>
    </message>
    <message>
        <source>{span} cannot make {total} with {nor the unused}, or without {the used}</source>
        <translation>{span} no pueden sumar {total} con {nor the unused}, ni tampoco sin {the used}</translation>
    </message>
    <message>
        <source>{cell} must be {rest}</source>
        <translation>{cell} tiene que ser {rest}</translation>
    </message>
    <message>
        <source>the one cell that counts must be {rest}</source>
        <translation>la única casilla que cuenta tiene que ser {rest}</translation>
    </message>
    <message>
        <source>{span} must add up to {total}, which leaves {rest} for {cell}</source>
        <translation>{span} tienen que sumar {total}, lo que deja {the rest} para {cell}</translation>
    </message>
    <message>
        <source>{the digit} fits only in {cells}</source>
        <translation>{the digit} solo cabe en {cells}</translation>
    </message>
    <message>
        <source>{the digit} is needed in all of its places, {cells}</source>
        <translation>{the digit} hace falta en todos sus sitios: {cells}</translation>
    </message>
    <message>
        <source>no way of doing so has {nor the digits} in {nor cells}</source>
        <translation>ninguna manera de hacerlo pone {nor the digits} en {nor cells}</translation>
    </message>
    <message>
        <source>there can be no second {nor digits} in {nor cells}</source>
        <translation>no puede haber otro {nor digits} en {nor cells}</translation>
    </message>
    <message>
        <source>no other cell can be {nor digits}</source>
        <translation>ninguna otra casilla puede ser {nor digits}</translation>
    </message>
    <message numerus="yes">
        <source>{cells} takes {the digits}, and no more are needed</source>
        <translation>
            <numerusform>{cells} se queda con {the digits} y no hacen falta más</numerusform>
            <numerusform>{cells} se quedan con {the digits} y no hacen falta más</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CaseReasons</name>
    <message>
        <source>With {or cases}, they make too much as well.</source>
        <translation>Con {or cases} también suman demasiado.</translation>
    </message>
    <message>
        <source>With {or cases}, they make too little as well.</source>
        <translation>Con {or cases} tampoco llegan.</translation>
    </message>
    <message>
        <source>Then the candidates shown leave no way to keep the rule.</source>
        <translation>Entonces, con los candidatos que se ven, no hay manera de cumplir la regla.</translation>
    </message>
    <message>
        <source>Then {clause}.</source>
        <translation>Entonces {clause}.</translation>
    </message>
    <message>
        <source>Suppose that {or cells} is {or digits}.</source>
        <translation>Supongamos que {or cells} es {or digits}.</translation>
    </message>
    <message>
        <source>Suppose that {the digit} is not in {nor cells}.</source>
        <translation>Supongamos que {the digit} no está en {nor cells}.</translation>
    </message>
</context>
<context>
    <name>ChainReader</name>
    <message>
        <source>A chain may have %L1 characters at most.</source>
        <translation>Una cadena puede tener %L1 caracteres como máximo.</translation>
    </message>
    <message>
        <source>The chain stops short. %1</source>
        <extracomment>%1 is a sentence that gives the cause.</extracomment>
        <translation>La cadena termina antes de tiempo. %1</translation>
    </message>
    <message>
        <source>A digit should come here, as in (5)r4c2.</source>
        <translation>Aquí debe ir un número, como en (5)r4c2.</translation>
    </message>
    <message>
        <source>The digits of this board go from 1 to %1.</source>
        <translation>Los números de este tablero van del 1 al %1.</translation>
    </message>
    <message>
        <source>A cell should come here, such as r4c2 or D2.</source>
        <translation>Aquí debe ir una casilla, como r4c2 o D2.</translation>
    </message>
    <message>
        <source>This board has no such cell.</source>
        <translation>Este tablero no tiene esa casilla.</translation>
    </message>
    <message>
        <source>The column should come here, as in r4c2.</source>
        <translation>Aquí debe ir la columna, como en r4c2.</translation>
    </message>
    <message>
        <source>The bracket should close here.</source>
        <translation>Aquí debe cerrarse el paréntesis.</translation>
    </message>
    <message>
        <source>Only an almost locked set lists several digits, as in (1=239)r5c123.</source>
        <translation>Solo un conjunto casi cerrado lleva varios números, como en (1=239)r5c123.</translation>
    </message>
    <message>
        <source>A chain may have %1 links at most.</source>
        <translation>Una cadena puede tener %1 enlaces como máximo.</translation>
    </message>
    <message>
        <source>A link should come here: = for a strong one, or - for a weak one.</source>
        <translation>Aquí debe ir un enlace: = si es fuerte, o - si es débil.</translation>
    </message>
    <message>
        <source>A conclusion reads r2c2&lt;&gt;5, or r2c2=5.</source>
        <translation>Una conclusión se escribe r2c2&lt;&gt;5, o bien r2c2=5.</translation>
    </message>
    <message>
        <source>The chain is not in Eureka notation at character %1, “%2”. %3</source>
        <extracomment>%2 is some of the chain, and %3 a sentence that gives the cause.</extracomment>
        <translation>La cadena no sigue la notación Eureka en el carácter %1, «%2». %3</translation>
    </message>
</context>
<context>
    <name>ChainTeller</name>
    <message>
        <source>{stem} can only be {or digits}.</source>
        <translation>{stem} solo puede ser {or digits}.</translation>
    </message>
    <message>
        <source>Otherwise [true|{stem} is {digit}] itself.</source>
        <translation>Si no, [true|{stem} es {digit}].</translation>
    </message>
    <message>
        <source>{cells}, {in house}, have only {the rest} left and need them all, so {the digit} is in {or to}.</source>
        <translation>{cells}, {in house}, se reparten {the rest}, que son los únicos candidatos que les quedan. Así, {the digit} está en {or to}.</translation>
    </message>
    <message>
        <source>That goes against what we supposed.</source>
        <translation>Eso contradice lo que habíamos supuesto.</translation>
    </message>
    <message>
        <source>The two ends cannot both hold, so the chain is a loop that also runs backwards: either all its [true|round] candidates hold, or all its [false|square] ones.</source>
        <translation>Los dos extremos no pueden ser ciertos a la vez, de modo que la cadena se cierra y también funciona hacia atrás: o son ciertos todos los candidatos [true|redondos], o lo son todos los [false|cuadrados].</translation>
    </message>
    <message>
        <source>{cells} need {the digit} both ways round.</source>
        <translation>{cells} necesitan {the digit} en ambos casos.</translation>
    </message>
    <message>
        <source>Suppose that {cells} is not {digit}.</source>
        <translation>Supongamos que {cells} no es {digit}.</translation>
    </message>
    <message>
        <source>{path} can each be only {or digits}. Each meets the next {joints}, so they take turns, and {first} and {last} hold both digits.</source>
        <extracomment>{joints} reads &quot;in row A, in box 2 and in column 6&quot;.</extracomment>
        <translation>{path} solo pueden ser {or digits}. Cada una coincide con la siguiente {joints}, de modo que se alternan: {first} tiene uno de los dos números y {last}, el otro.</translation>
    </message>
    <message>
        <source>Suppose that [third|{stem} is {choice}].</source>
        <translation>Supongamos que [third|{stem} es {choice}].</translation>
    </message>
    <message>
        <source>So either {cell} is {own}, or {the digit} is in {or there} and cannot repeat {common}. Either way, [removed|{cell} is not {digit}].</source>
        <extracomment>{common} reads &quot;in row A&quot;.</extracomment>
        <translation>Por tanto, o bien {cell} es {own}, o bien {the digit} está en {or there} y no se puede repetir {common}. En ambos casos, [removed|{cell} no es {digit}].</translation>
    </message>
    <message>
        <source>Suppose that {the digit} is not in {nor cells}, and see where it must be instead.</source>
        <translation>Supongamos que {the digit} no está en {nor cells} y veamos dónde tendría que estar.</translation>
    </message>
    <message>
        <source>Suppose that {the digit} is not in {nor cells}, and see what follows.</source>
        <translation>Supongamos que {the digit} no está en {nor cells} y veamos qué se deduce.</translation>
    </message>
    <message>
        <source>The same lines hold for {the digit}.</source>
        <translation>Las mismas líneas valen para {the digit}.</translation>
    </message>
    <message>
        <source>On the board, a [false|square] would be false and a [true|circle] true. What goes is in red.</source>
        <translation>En la cuadrícula, un [false|cuadrado] marca lo que sería falso, y un [true|círculo], lo que sería cierto. Lo que se descarta sale en rojo.</translation>
    </message>
    <message>
        <source>That leaves only {or the digits} for {cell}.</source>
        <translation>Así, en {cell} solo puede ir {or the digits}.</translation>
    </message>
    <message>
        <source>If [third|{stem} is {choice}], {to} has only {the digit} left, as {the choice} cannot repeat {common}.</source>
        <extracomment>{common} reads &quot;in row A&quot;.</extracomment>
        <translation>Si [third|{stem} es {choice}], en {to} solo queda {the digit}, porque {the choice} no se puede repetir {common}.</translation>
    </message>
    <message>
        <source>So either {the digit} is in {or cells}, or {the second} is in {or others}.</source>
        <translation>Así, o bien {the digit} está en {or cells}, o bien {the second} está en {or others}.</translation>
    </message>
    <message>
        <source>Either way, that rules out {the struck}.</source>
        <translation>En ambos casos, eso descarta {the struck}.</translation>
    </message>
    <message>
        <source>ALS {number} is {cells}, with {the digits}.</source>
        <extracomment>ALS stands for an almost locked set, in every language.</extracomment>
        <translation>ALS {number}: {cells}, con {the digits}.</translation>
    </message>
    <message>
        <source>The restricted common digit, X, is {the x}, and Z is {the z}.</source>
        <translation>El número común restringido, X, es {the x}, y Z es {the z}.</translation>
    </message>
    <message>
        <source>{by} leaves no room for {the digit} there.</source>
        <extracomment>{common} reads &quot;in row A&quot;.</extracomment>
        <translation>{by} descarta {the digit} de esa misma casilla.</translation>
    </message>
    <message>
        <source>{by} rules out {the digit} in {cell}, as it cannot repeat {common}.</source>
        <translation>{by} descarta {the digit} de {cell}, porque no se puede repetir {common}.</translation>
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
        <translation>Cada uno de estos elementos solo tiene dos opciones: {pairs}. Así, o bien {one}, o bien {other}.</translation>
    </message>
    <message>
        <source>So the [first|first set] cannot be right.</source>
        <translation>El [first|primer conjunto], pues, no puede ser el bueno.</translation>
    </message>
    <message>
        <source>Whichever set holds, {cell} is {or digits}.</source>
        <translation>Tanto con un conjunto como con el otro, {cell} es {or digits}.</translation>
    </message>
</context>
<context>
    <name>ClassExample</name>
    <message>
        <source>The basic filler is enough</source>
        <translation>Basta el relleno básico</translation>
    </message>
    <message>
        <source>At every step of this puzzle, some cell has only one digit left.</source>
        <translation>En cada paso de este sudoku hay alguna casilla a la que solo le queda un número.</translation>
    </message>
    <message>
        <source>The deep filler is needed</source>
        <translation>Hace falta el relleno profundo</translation>
    </message>
    <message>
        <source>Every empty cell here has two digits or more left, so we must look for a digit with one place.</source>
        <translation>Aquí cada casilla vacía admite dos números o más; habrá que buscar un número que solo tenga un sitio.</translation>
    </message>
    <message>
        <source>One guess, one dead end</source>
        <translation>Una suposición y un callejón</translation>
    </message>
    <message>
        <source>Both fillers are stuck here, so we must guess, and go back if the guess is wrong.</source>
        <translation>Aquí los dos rellenos se atascan: habrá que hacer una suposición y volver atrás si es falsa.</translation>
    </message>
    <message>
        <source>A deep tree</source>
        <translation>Un árbol profundo</translation>
    </message>
    <message>
        <source>This puzzle needs guesses within guesses, and a tree keeps track of them.</source>
        <translation>Este sudoku exige suposiciones dentro de otras; un árbol ayuda a seguirlas.</translation>
    </message>
</context>
<context>
    <name>Cli</name>
    <message>
        <source>Counting stopped at %L1 solutions. --limit sets where it stops.</source>
        <translation>El recuento se ha detenido en %L1 soluciones. El límite se fija con --limit.</translation>
    </message>
    <message>
        <source>Count the solutions of each puzzle.</source>
        <translation>Contar las soluciones de cada sudoku.</translation>
    </message>
    <message>
        <source>Stop counting at N. The default is %1.</source>
        <translation>Dejar de contar en N. Por defecto, %1.</translation>
    </message>
    <message>
        <source>There is no solution.</source>
        <translation>No hay solución.</translation>
    </message>
    <message numerus="yes">
        <source>Stopped at the limit of %Ln step(s).</source>
        <translation>
            <numerusform>Se ha detenido en el límite de %Ln paso.</numerusform>
            <numerusform>Se ha detenido en el límite de %Ln pasos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Tell every step to the first solution.</source>
        <translation>Explicar cada paso hasta la primera solución.</translation>
    </message>
    <message>
        <source>Stop after N steps. The default is %1.</source>
        <translation>Parar después de N pasos. Por defecto, %1.</translation>
    </message>
    <message>
        <source>Guess digits in random order, not lowest first.</source>
        <translation>Suponer los números al azar, no de menor a mayor.</translation>
    </message>
    <message>
        <source>Guess in the random order that this number fixes.</source>
        <translation>Suponer en el orden aleatorio que fija este número.</translation>
    </message>
    <message>
        <source>This command reads no input, but was given “%1”.</source>
        <translation>Esta orden no lee ninguna entrada, pero ha recibido «%1».</translation>
    </message>
    <message>
        <source>Make new puzzles, each with one solution.</source>
        <translation>Crear sudokus nuevos, cada uno con una sola solución.</translation>
    </message>
    <message>
        <source>How many puzzles. The default is 1.</source>
        <translation>Cuántos sudokus. Por defecto, 1.</translation>
    </message>
    <message>
        <source>The same number gives the same puzzles.</source>
        <translation>El mismo número da los mismos sudokus.</translation>
    </message>
    <message>
        <source>The pattern of the givens: %1. The default is the first.</source>
        <translation>La disposición de los números iniciales: %1. Por defecto, la primera.</translation>
    </message>
    <message>
        <source>Logic goes no further: the puzzle does not decide another digit.</source>
        <translation>La lógica no da para más: no se puede deducir ningún otro número.</translation>
    </message>
    <message>
        <source>The puzzle has no solution.</source>
        <translation>El sudoku no tiene solución.</translation>
    </message>
    <message>
        <source>The puzzle has more than one solution.</source>
        <translation>El sudoku tiene más de una solución.</translation>
    </message>
    <message>
        <source>The language of the sentences. The default is the system&apos;s.</source>
        <translation>El idioma de las frases. Por defecto, el del sistema.</translation>
    </message>
    <message>
        <source>How many threads to use. The default is one for each core.</source>
        <translation>Número de hilos. Por defecto, uno por núcleo.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Mostrar esta ayuda.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Mostrar la versión.</translation>
    </message>
    <message>
        <source>Options:</source>
        <translation>Opciones:</translation>
    </message>
    <message>
        <source>Usage: pasapas-cli COMMAND [OPTIONS] [INPUT...]</source>
        <translation>Uso: pasapas-cli ORDEN [OPCIONES] [ENTRADA...]</translation>
    </message>
    <message>
        <source>An input is a file, a puzzle typed as one argument, or standard input (the default).</source>
        <translation>Una entrada es un archivo, un sudoku escrito como un solo argumento o, por defecto, la entrada estándar.</translation>
    </message>
    <message>
        <source>Commands:</source>
        <translation>Órdenes:</translation>
    </message>
    <message>
        <source>Each command has a --help of its own.</source>
        <translation>Cada orden tiene su propio --help.</translation>
    </message>
    <message>
        <source>“%1” is not a command. --help lists them.</source>
        <translation>«%1» no es ninguna orden. --help da la lista.</translation>
    </message>
    <message>
        <source>“%1” is not an option of this command. --help lists them.</source>
        <translation>«%1» no es una opción de esta orden. --help da la lista.</translation>
    </message>
    <message>
        <source>Usage: pasapas-cli %1 [OPTIONS] %2</source>
        <translation>Uso: pasapas-cli %1 [OPCIONES] %2</translation>
    </message>
    <message>
        <source>The output could not be written.</source>
        <translation>No se ha podido escribir la salida.</translation>
    </message>
    <message>
        <source>Print the solution of each puzzle.</source>
        <translation>Escribir la solución de cada sudoku.</translation>
    </message>
    <message>
        <source>Print each step as a line of JSON.</source>
        <translation>Escribir cada paso como una línea de JSON.</translation>
    </message>
    <message>
        <source>Solved: %1</source>
        <translation>Resuelto: %1</translation>
    </message>
    <message>
        <source>“%1” is not a technique. The techniques are: %2.</source>
        <translation>«%1» no es ninguna técnica. Las técnicas son: %2.</translation>
    </message>
    <message>
        <source>This technique has no step here.</source>
        <translation>Esta técnica no se puede aplicar aquí.</translation>
    </message>
    <message>
        <source>List the steps of one technique in this very position.</source>
        <translation>Listar los pasos de una técnica en esta misma posición.</translation>
    </message>
    <message>
        <source>A puzzle that needs %1 has the grade %2.</source>
        <translation>Un sudoku que necesita %1 es de dificultad %2.</translation>
    </message>
    <message>
        <source>No such puzzle was found in %1 s. --seconds allows longer.</source>
        <translation>No se ha encontrado ningún sudoku así en %1 s. --seconds da más tiempo.</translation>
    </message>
    <message>
        <source>Each puzzle needs this technique, and nothing harder.</source>
        <translation>Cada sudoku necesita esta técnica y ninguna más difícil.</translation>
    </message>
    <message>
        <source>How long to look for each puzzle. The default is %1.</source>
        <translation>Segundos de búsqueda por sudoku. Por defecto, %1.</translation>
    </message>
    <message>
        <source>Print the rating, the grade and the hardest technique of each puzzle.</source>
        <translation>Escribir la puntuación, la dificultad y la técnica más difícil de cada sudoku.</translation>
    </message>
    <message>
        <source>“%1” is not a cell and a digit of the board, such as B9=4.</source>
        <translation>«%1» no indica una casilla y un número válidos, como B9=4.</translation>
    </message>
    <message>
        <source>Tell why a digit cannot go in a cell, or why it must.</source>
        <translation>Explicar por qué un número no puede ir en una casilla o por qué debe ir en ella.</translation>
    </message>
    <message>
        <source>The argument %1 is missing.</source>
        <translation>Falta el argumento %1.</translation>
    </message>
    <message>
        <source>Write each puzzle in another format.</source>
        <translation>Escribir cada sudoku en otro formato.</translation>
    </message>
    <message>
        <source>One of: %1.</source>
        <translation>Uno de estos: %1.</translation>
    </message>
    <message>
        <source>Say what is wrong with each puzzle, and list the likely typos.</source>
        <translation>Decir qué le pasa a cada sudoku y listar las erratas probables.</translation>
    </message>
    <message>
        <source>At most %L1 puzzles can be printed at once.</source>
        <translation>Se pueden imprimir como máximo %L1 sudokus de una vez.</translation>
    </message>
    <message>
        <source>%1 could not be written. %2</source>
        <extracomment>%2 is a sentence that gives the cause.</extracomment>
        <translation>No se ha podido escribir %1. %2</translation>
    </message>
    <message>
        <source>Put puzzles, their answers or a worked solution in a PDF.</source>
        <translation>Crear un PDF con sudokus, sus soluciones o una resolución paso a paso.</translation>
    </message>
    <message>
        <source>How many puzzles on a page: 1, 2, 4 or 6. The default is 1.</source>
        <translation>Cuántos sudokus por página: 1, 2, 4 o 6. Por defecto, 1.</translation>
    </message>
    <message>
        <source>The size of the paper. The default is your country&apos;s.</source>
        <translation>El tamaño del papel. Por defecto, el de tu país.</translation>
    </message>
    <message>
        <source>Include the player&apos;s notes.</source>
        <translation>Incluir las notas del jugador.</translation>
    </message>
    <message>
        <source>Add the answers at the back.</source>
        <translation>Añadir las soluciones al final.</translation>
    </message>
    <message>
        <source>Add a worked solution of each puzzle.</source>
        <translation>Añadir la resolución paso a paso de cada sudoku.</translation>
    </message>
    <message>
        <source>Print new puzzles of this grade: %1.</source>
        <translation>Imprimir sudokus nuevos de esta dificultad: %1.</translation>
    </message>
    <message>
        <source>That format is for classic 9×9 puzzles. This one can be written as line or grid.</source>
        <translation>Ese formato es para sudokus clásicos de 9×9. Este se puede escribir como line o grid.</translation>
    </message>
    <message>
        <source>%1 needs a board with sums, such as --rules killer.</source>
        <translation>%1 necesita un tablero con sumas, como --rules killer.</translation>
    </message>
    <message>
        <source>How hard: %1. The default is the easiest that the board has.</source>
        <translation>La dificultad: %1. Por defecto, la más fácil que tiene el tablero.</translation>
    </message>
    <message>
        <source>Write each puzzle as constraints in SMT-LIB 2, for z3 -in.</source>
        <translation>Escribir cada sudoku como restricciones en SMT-LIB 2, para z3 -in.</translation>
    </message>
    <message>
        <source>ints, the default, for an integer a cell; or arrays.</source>
        <translation>ints (un entero por casilla; por defecto) o arrays.</translation>
    </message>
    <message>
        <source>How many rows. The default is 9, or 3 for a magic square.</source>
        <translation>El número de filas. Por defecto, 9 (3 en un cuadrado mágico).</translation>
    </message>
    <message>
        <source>One or more of these, between commas: %1. Or just one of these: %2.</source>
        <translation>Una o varias de estas, separadas por comas: %1. O bien una sola de estas: %2.</translation>
    </message>
    <message>
        <source>Those rules do not go together.</source>
        <translation>Esas reglas no se pueden combinar.</translation>
    </message>
    <message>
        <source>With those rules, --size can be: %1.</source>
        <translation>Con esas reglas, --size puede ser: %1.</translation>
    </message>
    <message>
        <source>Only an ordinary sudoku of up to 9×9 has a canonical form here.</source>
        <translation>La forma canónica solo se calcula en sudokus normales de hasta 9×9.</translation>
    </message>
    <message>
        <source>Print the least of the puzzles that are the same as each one.</source>
        <translation>Escribir el menor de los sudokus equivalentes a cada uno.</translation>
    </message>
    <message>
        <source>--keep takes one puzzle, with the givens to keep.</source>
        <translation>--keep pide un solo sudoku, con los números iniciales que hay que conservar.</translation>
    </message>
    <message>
        <source>Say how many givens to look for, as in --clues 17.</source>
        <translation>Indica cuántos números iniciales quieres buscar; por ejemplo, --clues 17.</translation>
    </message>
    <message>
        <source>--keep has more givens than --clues allows.</source>
        <translation>--keep tiene más números iniciales de los que permite --clues.</translation>
    </message>
    <message>
        <source>--shard takes I/N, such as 2/8, with I no greater than N.</source>
        <translation>--shard pide I/N, como 2/8, donde I no puede ser mayor que N.</translation>
    </message>
    <message>
        <source>The search was stopped, so there may be more puzzles.</source>
        <translation>La búsqueda se ha detenido: puede haber más sudokus.</translation>
    </message>
    <message>
        <source>The search is complete, and there is no such puzzle.</source>
        <translation>La búsqueda ha terminado: no hay ningún sudoku así.</translation>
    </message>
    <message>
        <source>This search is for boards of up to 9×9.</source>
        <translation>Esta búsqueda es para tableros de hasta 9×9.</translation>
    </message>
    <message>
        <source>The givens of --keep are not those of this grid.</source>
        <translation>Los números iniciales de --keep no son los de esta cuadrícula.</translation>
    </message>
    <message>
        <source>Find every puzzle of so many givens that a solution has.</source>
        <translation>Encontrar todos los sudokus con una solución dada y cierta cantidad de números iniciales.</translation>
    </message>
    <message>
        <source>How many givens.</source>
        <translation>Cuántos números iniciales.</translation>
    </message>
    <message>
        <source>Only the puzzles that include these givens.</source>
        <translation>Solo los sudokus que incluyen estos números iniciales.</translation>
    </message>
    <message>
        <source>Do only one of N shares of the search.</source>
        <translation>Hacer solo una de las N partes de la búsqueda.</translation>
    </message>
    <message>
        <source>Remove givens from each puzzle until none is redundant.</source>
        <translation>Quitar números iniciales de cada sudoku hasta que no sobre ninguno.</translation>
    </message>
    <message>
        <source>Keep the symmetry that the givens have.</source>
        <translation>Conservar la simetría de los números iniciales.</translation>
    </message>
    <message>
        <source>No two of these puzzles are the same.</source>
        <translation>No hay dos sudokus equivalentes.</translation>
    </message>
    <message>
        <source>List the puzzles that are an earlier one in disguise, and say how.</source>
        <translation>Listar los sudokus que son un disfraz de otro anterior y explicar cómo.</translation>
    </message>
    <message>
        <source>Only an ordinary sudoku can be shuffled: moving lines would break other rules.</source>
        <translation>Solo se puede barajar un sudoku normal: mover líneas rompería las otras reglas.</translation>
    </message>
    <message>
        <source>Print each puzzle in a random disguise.</source>
        <translation>Escribir cada sudoku con un disfraz al azar.</translation>
    </message>
    <message>
        <source>List the minimal unavoidable sets of each solution.</source>
        <translation>Listar los conjuntos inevitables mínimos de cada solución.</translation>
    </message>
    <message>
        <source>The most cells in a set. The default is %1.</source>
        <translation>El máximo de casillas de un conjunto. Por defecto, %1.</translation>
    </message>
    <message>
        <source>--shortest chooses its own techniques and never guesses blindly, so it cannot take --%1.</source>
        <translation>--shortest elige sus propias técnicas y nunca supone a ciegas; por tanto, no admite --%1.</translation>
    </message>
    <message>
        <source>There is no solution, but these techniques would take very long to show it. --max-steps N tells their first N steps.</source>
        <translation>No hay solución, pero estas técnicas tardarían mucho en demostrarlo. --max-steps N explica sus primeros N pasos.</translation>
    </message>
    <message>
        <source>The file to write, or - for standard output. Only a PDF is ever replaced.</source>
        <translation>El archivo de salida, o - para la salida estándar. Solo se sobrescribe si es un PDF.</translation>
    </message>
    <message>
        <source>Still working, after %1 s. Ctrl+C stops it.</source>
        <translation>Lleva %1 s trabajando. Ctrl+C lo detiene.</translation>
    </message>
    <message>
        <source>--%1 says how to work a solution, so it needs --worked.</source>
        <translation>--%1 indica cómo hacer la resolución paso a paso; por eso necesita --worked.</translation>
    </message>
    <message>
        <source>--class-set disguises one puzzle, but there are %L1.</source>
        <translation>--class-set disfraza un solo sudoku, pero hay %L1.</translation>
    </message>
    <message>
        <source>Only an ordinary sudoku, with nothing but givens, can be disguised.</source>
        <translation>Solo se puede disfrazar un sudoku normal, sin más que sus números iniciales.</translation>
    </message>
    <message>
        <source>Only %L1 different disguises of that puzzle were found.</source>
        <translation>Solo se han encontrado %L1 disfraces distintos de ese sudoku.</translation>
    </message>
    <message>
        <source>Work it by the solve that is least to read.</source>
        <translation>Usar la resolución de lectura más breve.</translation>
    </message>
    <message>
        <source>Print the answers without the puzzles.</source>
        <translation>Imprimir las soluciones sin los sudokus.</translation>
    </message>
    <message>
        <source>A title for each page of puzzles.</source>
        <translation>Un título para cada página de sudokus.</translation>
    </message>
    <message>
        <source>Label the rows and columns.</source>
        <translation>Poner nombre a las filas y las columnas.</translation>
    </message>
    <message>
        <source>Leave room for a name and a date.</source>
        <translation>Dejar sitio para el nombre y la fecha.</translation>
    </message>
    <message>
        <source>Print N different disguises of one puzzle, with room for a name, and their key.</source>
        <translation>Imprimir N disfraces distintos de un sudoku, con sitio para el nombre, y sus soluciones.</translation>
    </message>
    <message>
        <source>A SudokuPad link cannot hold a magic square.</source>
        <translation>Un enlace de SudokuPad no puede contener un cuadrado mágico.</translation>
    </message>
    <message>
        <source>%1 needs a board with modern clues, such as --rules kropki.</source>
        <translation>%1 necesita una variante moderna, como --rules kropki.</translation>
    </message>
    <message>
        <source>Read each puzzle in a photo, a screenshot or a PDF.</source>
        <translation>Leer cada sudoku de una foto, una captura de pantalla o un PDF.</translation>
    </message>
    <message>
        <source>Give the player&apos;s digits, the notes and the doubtful cells too, as JSON.</source>
        <translation>Dar también los números del jugador, las notas y las casillas dudosas, en JSON.</translation>
    </message>
    <message>
        <source>Counting its solutions would take long, so it is not known whether the puzzle has just one.</source>
        <translation>Contar sus soluciones llevaría mucho tiempo, así que no se sabe si el sudoku tiene una sola.</translation>
    </message>
    <message>
        <source>There are several solutions, and these techniques would take very long to reach one. --max-steps N tells their first N steps.</source>
        <translation>Hay varias soluciones, y estas técnicas tardarían mucho en llegar a una. --max-steps N explica sus N primeros pasos.</translation>
    </message>
    <message>
        <source>The techniques to try, in order and between commas; or none, patterns or all. The default is %1.</source>
        <translation>Las técnicas que se probarán, en orden y separadas por comas; o bien none, patterns o all. Por defecto, %1.</translation>
    </message>
    <message>
        <source>Tell the solve that is least to read, by no harder technique than it needs.</source>
        <translation>Explicar la resolución de lectura más breve, sin técnicas más difíciles de lo necesario.</translation>
    </message>
    <message>
        <source>Tell the way to one more digit, or just the next step.</source>
        <translation>Explicar el camino hasta un número más, o solo el paso siguiente.</translation>
    </message>
    <message>
        <source>Tell one whole step, of the easiest grade that has one.</source>
        <translation>Explicar un solo paso entero, de la dificultad más baja que tenga alguno.</translation>
    </message>
    <message>
        <source>%1 (new)</source>
        <extracomment>%1 is a technique.</extracomment>
        <translation>%1 (técnica nueva)</translation>
    </message>
    <message>
        <source>There is a mistake in {cells}: a wrong digit is written, or the right one is struck.</source>
        <translation>Hay un error en {cells}: se ha escrito un número incorrecto o se ha descartado el correcto.</translation>
    </message>
    <message>
        <source>Spend up to N times the usual work on each puzzle.</source>
        <translation>Dedicar a cada sudoku hasta N veces el trabajo habitual.</translation>
    </message>
    <message>
        <source>The search has spent its budget of work. With --effort %1 it goes further.</source>
        <translation>La búsqueda ha llegado a su límite de trabajo. Con --effort %1 va más lejos.</translation>
    </message>
    <message>
        <source>The techniques that the player knows, between commas; or none, patterns or all. They come first and are told briefly, and any other is marked as new.</source>
        <translation>Las técnicas que conoce quien juega, separadas por comas; o bien none, patterns o all. Van primero y se explican brevemente, y las demás se marcan como nuevas.</translation>
    </message>
    <message>
        <source>Keep to the easiest techniques that will do, however long that gets.</source>
        <translation>Usar las técnicas más fáciles que basten, por largo que resulte.</translation>
    </message>
    <message>
        <source>These techniques solve each puzzle, and the last of them is needed.</source>
        <translation>Estas técnicas resuelven cada sudoku y la última es necesaria.</translation>
    </message>
    <message>
        <source>--grade, --technique, --guess, --count, --size and --rules make new puzzles, so they take no input.</source>
        <translation>--grade, --technique, --guess, --count, --size y --rules crean sudokus nuevos y, por tanto, no admiten ninguna entrada.</translation>
    </message>
    <message>
        <source>A full grid has no cell to ask about.</source>
        <translation>En una cuadrícula llena no queda ninguna casilla por la que preguntar.</translation>
    </message>
    <message>
        <source>Print new puzzles that these techniques solve, and that need the last of them. With --worked, work the solution by them and backtracking, as explain does.</source>
        <translation>Imprimir sudokus nuevos que se resuelven con estas técnicas y que necesitan la última. Con --worked, explicar la solución con ellas y con la vuelta atrás, como hace explain.</translation>
    </message>
    <message>
        <source>In place of each puzzle, an exercise: write the sets of three cells, and their intersection.</source>
        <translation>En lugar de cada sudoku, un ejercicio: escribir los conjuntos de tres casillas y su intersección.</translation>
    </message>
    <message>
        <source>Print new puzzles that need this technique, and only those that the lessons teach before it.</source>
        <translation>Imprimir sudokus nuevos que necesitan esta técnica y, aparte, solo las que las lecciones enseñan antes.</translation>
    </message>
    <message>
        <source>Make puzzles that need backtracking, as the methods of --use, or else the two fillers, get stuck.</source>
        <translation>Crear sudokus que necesitan la vuelta atrás, porque en ellos se atascan los métodos de --use o, si no los hay, los dos rellenos.</translation>
    </message>
    <message>
        <source>--use and --guess say what a puzzle needs, so they cannot take --grade or --technique.</source>
        <translation>--use y --guess ya dicen qué necesita el sudoku y, por tanto, no admiten --grade ni --technique.</translation>
    </message>
    <message>
        <source>To make puzzles, --use needs at least one technique.</source>
        <translation>Para crear sudokus, --use necesita al menos una técnica.</translation>
    </message>
    <message>
        <source>--%1 sets an exercise of its own on each puzzle, so it cannot take --%2.</source>
        <translation>--%1 plantea un ejercicio propio con cada sudoku; por tanto, no admite --%2.</translation>
    </message>
    <message>
        <source>--tree needs puzzles on which the basic filler gets stuck, with a tree that fits a page. Use --count for new ones.</source>
        <translation>--tree necesita sudokus en los que el relleno básico se atasque, con un árbol que quepa en una página. Usa --count para crear otros nuevos.</translation>
    </message>
    <message>
        <source>In place of each puzzle, an exercise: complete its search tree. New ones are 6×6 by default.</source>
        <translation>En lugar de cada sudoku, un ejercicio: completar su árbol de búsqueda. Los nuevos son de 6×6 por defecto.</translation>
    </message>
    <message>
        <source>The chain is sound.</source>
        <translation>La cadena es correcta.</translation>
    </message>
    <message>
        <source>Judge a chain in Eureka notation: all that it proves, or the first link that fails.</source>
        <translation>Corregir una cadena en notación Eureka: todo lo que demuestra, o el primer enlace que falla.</translation>
    </message>
    <message>
        <source>standard input</source>
        <translation>entrada estándar</translation>
    </message>
    <message>
        <source>A review needs a saved game. %1</source>
        <extracomment>%1 is a sentence that gives the cause.</extracomment>
        <translation>Para hacer una revisión hace falta una partida guardada. %1</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Ese archivo no existe.</translation>
    </message>
    <message>
        <source>Tell whether each digit of a saved game was a single, a pattern, a leap or wrong.</source>
        <translation>Decir si cada número de una partida guardada fue evidente, un patrón, un salto o un error.</translation>
    </message>
    <message>
        <source>Print each digit as a line of JSON.</source>
        <translation>Escribir cada número como una línea de JSON.</translation>
    </message>
    <message>
        <source>Fetch the puzzles of SudokuPad&apos;s short links from sudokupad.app.</source>
        <translation>Descarga de sudokupad.app los sudokus de los enlaces cortos de SudokuPad.</translation>
    </message>
    <message>
        <source>It is in the file, and --json gives it.</source>
        <translation>Está en el archivo, y --json la da.</translation>
    </message>
    <message>
        <source>Tell what a file says besides its cells, and how much of its rules is understood.</source>
        <translation>Explica qué dice un archivo además de sus casillas, y hasta qué punto se entienden sus reglas.</translation>
    </message>
    <message>
        <source>One record of JSON for each puzzle, with the solution that its file carries.</source>
        <translation>Un registro JSON por cada sudoku, con la solución que trae su archivo.</translation>
    </message>
    <message>
        <source>The clues that the fog leaves in view do not settle it.</source>
        <translation>Las condiciones que la niebla deja a la vista no lo deciden.</translation>
    </message>
</context>
<context>
    <name>ClueTeller</name>
    <message>
        <source>No smaller set of clues conflicts.</source>
        <translation>Ningún conjunto menor de condiciones se contradice.</translation>
    </message>
    <message>
        <source>Without any one of them, the rest of these would fit. There may be a smaller set elsewhere.</source>
        <translation>Si se quita una cualquiera, las demás de esta lista encajan. Puede que haya otro conjunto menor.</translation>
    </message>
    <message>
        <source>It is not known whether the conflict needs them all.</source>
        <translation>No se sabe si hacen falta todas para la contradicción.</translation>
    </message>
    <message>
        <source>This board would have no solution even with no clues.</source>
        <translation>Este tablero no tendría solución aunque no hubiera ninguna condición.</translation>
    </message>
    <message>
        <source>This clue cannot be kept: {clues}.</source>
        <translation>Esta condición no se puede cumplir: {clues}.</translation>
    </message>
    <message>
        <source>These {count} clues cannot all be kept: {clues}.</source>
        <translation>Estas {count} condiciones no se pueden cumplir a la vez: {clues}.</translation>
    </message>
    <message>
        <source>No solution</source>
        <translation>Sin solución</translation>
    </message>
    <message>
        <source>These count too, since a rule depends on where they are: {clues}.</source>
        <translation>Estas también cuentan, porque una regla depende de dónde están: {clues}.</translation>
    </message>
    <message>
        <source>The search has shown it, but no short proof has been found.</source>
        <translation>La búsqueda lo ha comprobado, pero no se ha encontrado ninguna demostración corta.</translation>
    </message>
    <message>
        <source>Clues not needed</source>
        <translation>Condiciones de más</translation>
    </message>
    <message>
        <source>No solve by logic alone has been found, so there is none to try the clues on.</source>
        <translation>No se ha encontrado ninguna resolución solo con lógica, de modo que no se puede saber qué condiciones necesita.</translation>
    </message>
    <message>
        <source>The solve can do without all of these at once: {clues}. It then reaches the same solution, with no harder technique.</source>
        <translation>La resolución puede prescindir de todas estas a la vez: {clues}. Llega a la misma solución sin ninguna técnica más difícil.</translation>
    </message>
    <message>
        <source>The solve can do without this clue: {clues}. It then reaches the same solution, with no harder technique.</source>
        <translation>La resolución puede prescindir de esta condición: {clues}. Llega a la misma solución sin ninguna técnica más difícil.</translation>
    </message>
    <message>
        <source>None has been found.</source>
        <translation>No se ha encontrado ninguna.</translation>
    </message>
    <message>
        <source>The solve needs every clue. Without any one of them, its techniques would not be enough.</source>
        <translation>La resolución necesita todas las condiciones. Si se quita una cualquiera, sus técnicas ya no bastan.</translation>
    </message>
    <message>
        <source>Some clues took too long to try, and count as needed.</source>
        <translation>Algunas condiciones cuentan como necesarias porque probarlas llevaba demasiado tiempo.</translation>
    </message>
</context>
<context>
    <name>Composer</name>
    <message>
        <source>{the digit} in {cell}</source>
        <extracomment>A candidate, within a sentence: &quot;the 5 in A1&quot;.</extracomment>
        <translation>{the digit} de {cell}</translation>
    </message>
    <message>
        <source>{of digit} in {cell}</source>
        <extracomment>A candidate, within a sentence: &quot;of the 5 in A1&quot;.</extracomment>
        <translation>{of digit} de {cell}</translation>
    </message>
    <message>
        <source>[box %1]</source>
        <extracomment>A house within a sentence, with its article. The part in brackets is coloured.</extracomment>
        <translation>el [bloque %1]</translation>
    </message>
    <message>
        <source>in [box %1]</source>
        <translation>en el [bloque %1]</translation>
    </message>
    <message>
        <source>of [box %1]</source>
        <translation>del [bloque %1]</translation>
    </message>
    <message>
        <source>[row %1]</source>
        <translation>la [fila %1]</translation>
    </message>
    <message>
        <source>in [row %1]</source>
        <translation>en la [fila %1]</translation>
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
        <translation>en la [columna %1]</translation>
    </message>
    <message>
        <source>of [column %1]</source>
        <translation>de la [columna %1]</translation>
    </message>
    <message>
        <source>of the [%1]</source>
        <comment>1 or 11</comment>
        <extracomment>A digit within a sentence. The part in brackets is coloured.</extracomment>
        <translation>del [%1]</translation>
    </message>
    <message>
        <source>of the [%1]</source>
        <translation>del [%1]</translation>
    </message>
    <message>
        <source>the [%1]</source>
        <comment>1 or 11</comment>
        <translation>el [%1]</translation>
    </message>
    <message>
        <source>the [%1]</source>
        <translation>el [%1]</translation>
    </message>
    <message>
        <source>and</source>
        <comment>before a cell of row I</comment>
        <extracomment>Before the last item of a list.</extracomment>
        <translation>e</translation>
    </message>
    <message>
        <source>and</source>
        <translation>y</translation>
    </message>
    <message>
        <source>or</source>
        <comment>before 8, 11 or a cell of row O</comment>
        <extracomment>Before the last item of a list.</extracomment>
        <translation>u</translation>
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
        <translation>en la [diagonal %1]</translation>
    </message>
    <message>
        <source>of [diagonal %1]</source>
        <translation>de la [diagonal %1]</translation>
    </message>
    <message>
        <source>[the square]</source>
        <translation>el [cuadrado]</translation>
    </message>
    <message>
        <source>in [the square]</source>
        <translation>en el [cuadrado]</translation>
    </message>
    <message>
        <source>of [the square]</source>
        <translation>del [cuadrado]</translation>
    </message>
    <message>
        <source>boxes {list}</source>
        <extracomment>Several houses within a sentence. {list} reads &quot;1, 2 and 5&quot;.</extracomment>
        <translation>los bloques {list}</translation>
    </message>
    <message>
        <source>in boxes {list}</source>
        <translation>en los bloques {list}</translation>
    </message>
    <message>
        <source>of boxes {list}</source>
        <translation>de los bloques {list}</translation>
    </message>
    <message>
        <source>rows {list}</source>
        <translation>las filas {list}</translation>
    </message>
    <message>
        <source>in rows {list}</source>
        <translation>en las filas {list}</translation>
    </message>
    <message>
        <source>of rows {list}</source>
        <translation>de las filas {list}</translation>
    </message>
    <message>
        <source>columns {list}</source>
        <translation>las columnas {list}</translation>
    </message>
    <message>
        <source>in columns {list}</source>
        <translation>en las columnas {list}</translation>
    </message>
    <message>
        <source>of columns {list}</source>
        <translation>de las columnas {list}</translation>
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
        <translation>de [%1]</translation>
    </message>
    <message>
        <source>of [%1]</source>
        <comment>a cell such as B1</comment>
        <translation>de [%1]</translation>
    </message>
    <message>
        <source>[extra region %1]</source>
        <translation>la [región extra %1]</translation>
    </message>
    <message>
        <source>in [extra region %1]</source>
        <translation>en la [región extra %1]</translation>
    </message>
    <message>
        <source>of [extra region %1]</source>
        <translation>de la [región extra %1]</translation>
    </message>
    <message>
        <source>[disjoint group %1]</source>
        <translation>el [grupo disjunto %1]</translation>
    </message>
    <message>
        <source>in [disjoint group %1]</source>
        <translation>en el [grupo disjunto %1]</translation>
    </message>
    <message>
        <source>of [disjoint group %1]</source>
        <translation>del [grupo disjunto %1]</translation>
    </message>
</context>
<context>
    <name>Cues</name>
    <message>
        <source>So {the digit} is in {or cells}.</source>
        <translation>Por tanto, {the digit} está en {or cells}.</translation>
    </message>
    <message>
        <source>We have just taken {the digit} out {of cell}.</source>
        <translation>Acabamos de quitar {the digit} de {cell}.</translation>
    </message>
    <message>
        <source>Where can {the digit} go {in house} now? Click there.</source>
        <translation>¿Dónde puede ir ahora {the digit} {in house}? Haz clic ahí.</translation>
    </message>
    <message>
        <source>{cells} have only {the rest} left, and need them all. Click where {the digit} can go among them.</source>
        <translation>A {cells} solo les quedan {the rest}, y hacen falta todos. ¿En cuáles puede ir {the digit}? Haz clic ahí.</translation>
    </message>
    <message>
        <source>Suppose that {the start} is not in {nor first}.</source>
        <translation>Supongamos que {the start} no está en {nor first}.</translation>
    </message>
    <message>
        <source>Either {the start} is in {or first} after all, or {the end} is in {or last}. Click a cell with a note that is wrong in both cases.</source>
        <translation>O bien {the start} sí está en {or first}, o bien {the end} está en {or last}. Haz clic en una casilla con una nota que sea falsa en los dos casos.</translation>
    </message>
    <message>
        <source>That goes against what we supposed. Click the cell that this decides.</source>
        <translation>Eso contradice lo que hemos supuesto. Haz clic en la casilla que queda decidida.</translation>
    </message>
    <message>
        <source>{stem} can only be {or digits}.</source>
        <translation>{stem} solo puede ser {or digits}.</translation>
    </message>
    <message>
        <source>Suppose that [third|{stem} is {choice}].</source>
        <translation>Supongamos que [third|{stem} es {choice}].</translation>
    </message>
    <message>
        <source>Whatever {stem} is, {the digit} is in {or holders}. Click a cell that has it among its notes, and sees every one of those cells.</source>
        <translation>Sea cual sea el número de {stem}, {the digit} está en {or holders}. Haz clic en una casilla que lo tenga anotado y que las vea todas.</translation>
    </message>
    <message>
        <source>Then [guess|{cell} is {digit}].</source>
        <translation>Entonces [guess|{cell} es {digit}].</translation>
    </message>
    <message>
        <source>Something has gone wrong {in house}. Click a cell that has no digit left.</source>
        <translation>Algo falla {in house}. Haz clic en una casilla en la que ya no quepa ningún número.</translation>
    </message>
    <message>
        <source>{cell} already holds {the there}.</source>
        <translation>{cell} ya tiene {the there}.</translation>
    </message>
    <message>
        <source>{cell} can still be {or digits}.</source>
        <translation>{cell} aún puede ser {or digits}.</translation>
    </message>
    <message>
        <source>Now {house} needs {the digit}. Click each empty cell there, to see whether it fits.</source>
        <translation>Ahora {house} necesita {the digit}. Haz clic en cada una de sus casillas vacías para ver si cabe.</translation>
    </message>
    <message>
        <source>Click a cell that this changes.</source>
        <translation>Haz clic en una casilla que cambie con esto.</translation>
    </message>
    <message>
        <source>Can {cell} be {digit}? Click that cell to try it.</source>
        <translation>¿Puede {cell} ser {digit}? Haz clic en esa casilla para probarlo.</translation>
    </message>
    <message>
        <source>Suppose that [guess|{cell} is {digit}].</source>
        <translation>Supongamos que [guess|{cell} es {digit}].</translation>
    </message>
    <message>
        <source>Neither filler finds a digit on this board. {cell} can only be {or digits}, and we cannot see which. Click it, to try {the digit}.</source>
        <translation>Ninguno de los dos rellenos encuentra un número en esta cuadrícula. {cell} solo puede ser {or digits}, pero no vemos cuál. Haz clic en ella para probar {the digit}.</translation>
    </message>
    <message>
        <source>We guess that [guess|{cell} is {digit}]. The guess, and all that follows from it, is written in amber.</source>
        <translation>Supongamos que [guess|{cell} es {digit}]. La suposición y todo lo que se deduce de ella se escriben en ámbar.</translation>
    </message>
    <message>
        <source>That is a dead end, so the guess was wrong. Click the cell where we guessed, to go back there.</source>
        <translation>Es un callejón sin salida: la suposición era falsa. Haz clic en la casilla donde la hicimos para volver a ella.</translation>
    </message>
    <message>
        <source>We rub out the guess and all that followed from it. Now we know that [removed|{cell} is not {digit}].</source>
        <translation>Borramos la suposición y todo lo que dependía de ella. Ahora sabemos que [removed|{cell} no es {digit}].</translation>
    </message>
    <message>
        <source>So [placed|{cell} is {right}], and that is no longer a guess.</source>
        <translation>Por tanto, [placed|{cell} es {right}], y eso ya no es una suposición.</translation>
    </message>
    <message>
        <source>That is {cell}, {in houses}.</source>
        <translation>Esa es {cell}, {in houses}.</translation>
    </message>
    <message>
        <source>{cell} is not {in nor houses}.</source>
        <translation>{cell} no está {in nor houses}.</translation>
    </message>
    <message>
        <source>This step changes nothing in {cell}.</source>
        <translation>Este paso no cambia nada en {cell}.</translation>
    </message>
    <message>
        <source>{house} has just one empty cell. Click it.</source>
        <translation>{house} solo tiene una casilla vacía. Haz clic en ella.</translation>
    </message>
    <message>
        <source>{house} already has {the digit}, in {copy}.</source>
        <translation>{house} ya tiene {the digit}, en {copy}.</translation>
    </message>
    <message>
        <source>{house} still needs {the digit}. Let us see where it cannot go.</source>
        <translation>{in house} aún falta {the digit}. Veamos dónde no puede ir.</translation>
    </message>
    <message numerus="yes">
        <source>{other} cannot have a second {digit}, so {cells} cannot be {digit}.</source>
        <translation>
            <numerusform>{other} no puede tener otro {digit}, luego {cells} no puede ser {digit}.</numerusform>
            <numerusform>{other} no puede tener otro {digit}, luego {cells} no pueden ser {digit}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Click {the digit} that is already {in other}.</source>
        <translation>Haz clic en {the digit} que ya hay {in other}.</translation>
    </message>
    <message>
        <source>That is {the there}.</source>
        <translation>Ese es {the there}.</translation>
    </message>
    <message>
        <source>{cell} is empty.</source>
        <translation>{cell} está vacía.</translation>
    </message>
    <message>
        <source>{cell} also had room for {the others}, but {the digit} had nowhere else to go.</source>
        <translation>{cell} también admitía {the others}, pero {the digit} no tenía otro sitio.</translation>
    </message>
    <message>
        <source>Click the only cell {of house} that is left for {the digit}.</source>
        <translation>Haz clic en la única casilla {of house} que queda para {the digit}.</translation>
    </message>
    <message>
        <source>{in house}, {the digit} can only go in {or cells}.</source>
        <translation>{in house}, {the digit} solo puede ir en {or cells}.</translation>
    </message>
    <message>
        <source>Click each cell {of house} that has {the digit} among its small notes.</source>
        <translation>Haz clic en cada casilla {of house} que tenga {the digit} anotado en pequeño.</translation>
    </message>
    <message>
        <source>Click each other cell {of houses} that has {or the digits} among its notes.</source>
        <translation>Haz clic en las demás casillas {of houses} que tengan en sus notas {or the digits}.</translation>
    </message>
    <message>
        <source>{cell} is one of the cells that you have just found.</source>
        <translation>{cell} es una de las casillas que acabas de encontrar.</translation>
    </message>
    <message>
        <source>{cell} does not have {nor the digits} among its notes.</source>
        <translation>{cell} no tiene en sus notas {nor the digits}.</translation>
    </message>
    <message>
        <source>Those cells are {in other} too, so {other} gets its {digit} there.</source>
        <translation>Esas casillas también están {in other}; por tanto, {the digit} {of other} irá en una de ellas.</translation>
    </message>
    <message>
        <source>{cells} are {count} cells with {count} digits to share, so they use up {the digits} {in house}.</source>
        <translation>{cells} son {count} casillas para {count} números; por tanto, se quedan con {the digits} {of house}.</translation>
    </message>
    <message>
        <source>Look at the notes {in house}. Click each cell that can only be {or digits}.</source>
        <translation>Mira las notas {of house}. Haz clic en cada casilla que solo pueda ser {or digits}.</translation>
    </message>
    <message>
        <source>{cell} can also be {or others}.</source>
        <translation>{cell} también puede ser {or others}.</translation>
    </message>
    <message>
        <source>{the digits} are {count} digits with just {count} cells to go in, so they fill {cells}. Under the board, choose each other digit that is noted there.</source>
        <translation>{the digits} son {count} números que solo caben en {count} casillas; por tanto, llenan {cells}. Elige debajo de la cuadrícula los demás números anotados en ellas.</translation>
    </message>
    <message>
        <source>{the digit} is one of those that must stay.</source>
        <translation>{the digit} es uno de los que deben quedarse.</translation>
    </message>
    <message>
        <source>{the digit} is not noted in {nor cells}.</source>
        <translation>{the digit} no está anotado en {nor cells}.</translation>
    </message>
    <message>
        <source>All those places are {in cover}. {base} need one {digit} each, so between them they use it up {in cover}.</source>
        <translation>Todos esos sitios están {in cover}. {base} necesitan un {digit} cada una, de modo que lo agotan {in cover}.</translation>
    </message>
    <message>
        <source>Either {the digit} is in {or fins}, or else {base} use it up {in cover}.</source>
        <translation>O bien {the digit} está en {or fins}, o bien {base} lo agotan {in cover}.</translation>
    </message>
    <message>
        <source>Nearly all those places are {in cover}. Click each one that is not.</source>
        <translation>Casi todos esos sitios están {in cover}. Haz clic en los que no lo están.</translation>
    </message>
    <message>
        <source>{cell} is not one of those places.</source>
        <translation>{cell} no es ninguno de esos sitios.</translation>
    </message>
    <message>
        <source>Click a cell that cannot be {digit} in either case: it is {in or cover}, and in the same box as {fins}.</source>
        <translation>Haz clic en una casilla que no pueda ser {digit} en ninguno de los dos casos: está {in or cover} y en el mismo bloque que {fins}.</translation>
    </message>
    <message>
        <source>Click each empty cell {of sum}, which has the small number {total}.</source>
        <translation>Haz clic en cada casilla vacía {of sum}, que lleva un {total} en pequeño.</translation>
    </message>
    <message>
        <source>Click each cell {of houses} that the shaded cages leave out.</source>
        <translation>Haz clic en cada casilla {of houses} que quede fuera de las jaulas sombreadas.</translation>
    </message>
    <message>
        <source>The shaded cages cover {houses}. Click each of their cells that sticks out.</source>
        <translation>Las jaulas sombreadas cubren {houses}. Haz clic en cada casilla que sobresalga.</translation>
    </message>
    <message>
        <source>They can only use {the digits}.</source>
        <translation>Solo pueden usar {the digits}.</translation>
    </message>
    <message>
        <source>With the notes that they have, no way of making {rest} uses {the digit}.</source>
        <translation>Con las notas que tienen, ninguna forma de sumar {rest} usa {the digit}.</translation>
    </message>
    <message>
        <source>One of those ways would leave {theirs} no way to make their own total. Click a cell that changes once it is gone.</source>
        <translation>Con una de esas formas, {theirs} no podrían sumar su total. Haz clic en una casilla que cambie si la descartamos.</translation>
    </message>
    <message>
        <source>Click the cell that this decides.</source>
        <translation>Haz clic en la casilla que queda decidida.</translation>
    </message>
    <message>
        <source>Click one of those cells with a note that it cannot use.</source>
        <translation>Haz clic en una de esas casillas que tenga una nota que no sirva.</translation>
    </message>
    <message>
        <source>Every way of making it uses {the needed}. Click another cell that therefore cannot be {nor needed}.</source>
        <translation>Todas las combinaciones usan {the needed}. Haz clic en otra casilla que, por eso, no pueda ser {nor needed}.</translation>
    </message>
    <message>
        <source>If {corners} ended up with only {the digits}, the two digits could change places, and the puzzle would have two solutions. It has just one.</source>
        <translation>Si {corners} acabaran solo con {the digits}, los dos números se podrían intercambiar y el sudoku tendría dos soluciones. Solo tiene una.</translation>
    </message>
    <message>
        <source>Click the four cells where {rows} cross {columns}.</source>
        <translation>Haz clic en las cuatro casillas donde {rows} se cruzan con {columns}.</translation>
    </message>
    <message>
        <source>Click a cell with a note that would lead there.</source>
        <translation>Haz clic en una casilla con una nota que nos llevaría a eso.</translation>
    </message>
    <message>
        <source>Count the notes of each empty cell. Click the only one that has three.</source>
        <translation>Cuenta las notas de cada casilla vacía. Haz clic en la única que tiene tres.</translation>
    </message>
    <message>
        <source>{cell} can only be {or digits}.</source>
        <translation>{cell} solo puede ser {or digits}.</translation>
    </message>
    <message numerus="yes">
        <source>{the digit} is noted %n time(s) {in house}.</source>
        <translation>
            <numerusform>{the digit} está anotado una vez {in house}.</numerusform>
            <numerusform>{the digit} está anotado %n veces {in house}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Just one of the two is right, so we give them different colours.</source>
        <translation>Solo una de las dos es la buena; por eso las pintamos de colores distintos.</translation>
    </message>
    <message>
        <source>Of two opposite colours, one is right in all its cells. Click a cell that cannot be {digit} whichever that is.</source>
        <translation>De dos colores opuestos, uno es el bueno en todas sus casillas. Haz clic en una casilla que no pueda ser {digit} en ningún caso.</translation>
    </message>
    <message>
        <source>{in house}, they can take {the digits} once each.</source>
        <translation>{in house}, pueden tener {the digits}, una sola vez cada uno.</translation>
    </message>
    <message>
        <source>Under the board, choose each digit that is noted in {or cells}.</source>
        <translation>Elige debajo de la cuadrícula cada número que esté anotado en {or cells}.</translation>
    </message>
    <message>
        <source>They need every one of those. Click another cell of those houses that then loses a note.</source>
        <translation>Hacen falta todos. Haz clic en otra casilla de esos grupos que, por eso, pierda una nota.</translation>
    </message>
    <message>
        <source>Click each shaded cell that is empty.</source>
        <translation>Haz clic en cada casilla sombreada que esté vacía.</translation>
    </message>
    <message>
        <source>{house} needs {the digit}, and only the set {of cell} has it.</source>
        <translation>{house} necesita {the digit}, que solo está en el conjunto {of cell}.</translation>
    </message>
    <message>
        <source>Each set has the digits that still fit in its cell. Under the board, choose every digit that is in the set {of or cells}: together they are the union.</source>
        <translation>Cada conjunto tiene los números que aún caben en su casilla. Debajo de la cuadrícula, elige todos los que estén en el conjunto {of or cells}: juntos forman su unión.</translation>
    </message>
    <message>
        <source>The union of those sets has {the digits}, but not {the digit}.</source>
        <translation>La unión de esos conjuntos tiene {the digits}, pero no {the digit}.</translation>
    </message>
    <message>
        <source>{the digit} is in none of those sets.</source>
        <translation>{the digit} no está en ninguno de esos conjuntos.</translation>
    </message>
    <message>
        <source>Now make the set {of house}: choose each digit that it lacks.</source>
        <translation>Ahora forma el conjunto {of house}: elige cada número que le falta.</translation>
    </message>
    <message>
        <source>{house} lacks {the digits}.</source>
        <translation>{house} aún no tiene {nor the digits}.</translation>
    </message>
    <message>
        <source>The intersection of those sets has only {the digits}.</source>
        <translation>La intersección de esos conjuntos solo tiene {the digits}.</translation>
    </message>
    <message>
        <source>Which digit is left for {cell}? Choose it in the palette.</source>
        <translation>¿Qué número queda para {cell}? Elígelo en la paleta.</translation>
    </message>
    <message>
        <source>{house} must hold each digit once. Which one is missing? Choose it in the palette.</source>
        <translation>Cada número debe aparecer una sola vez {in house}. ¿Cuál falta? Elígelo en la paleta.</translation>
    </message>
    <message>
        <source>Which digit goes in {cell}? Begin with {house}: in the palette, choose each digit that it lacks. Together they are a set.</source>
        <translation>¿Qué número va en {cell}? Empieza por {house}: en la paleta, elige cada número que le falta. Todos juntos forman un conjunto.</translation>
    </message>
    <message>
        <source>The digit {of cell} must be in all these sets, that is, in their intersection. Which is it? Choose it in the palette.</source>
        <translation>El número {of cell} tiene que estar en todos estos conjuntos, es decir, en su intersección. ¿Cuál es? Elígelo en la paleta.</translation>
    </message>
    <message>
        <source>Which of their notes can {open} use to make {rest}? Choose each such digit in the palette.</source>
        <translation>¿Qué notas pueden usar {open} para sumar {rest}? Elige esos números en la paleta.</translation>
    </message>
    <message>
        <source>Which of its notes can {cell} still be? Choose each in the palette.</source>
        <translation>¿Qué notas de {cell} siguen siendo posibles? Elígelas en la paleta.</translation>
    </message>
    <message>
        <source>Which digit is noted three times {in house}? Choose it in the palette.</source>
        <translation>¿Qué número está anotado tres veces {in house}? Elígelo en la paleta.</translation>
    </message>
    <message>
        <source>{the from} has a colour. Suppose that it is false.</source>
        <translation>{the from} ya tiene color. Supón que es falso.</translation>
    </message>
    <message>
        <source>Either {from} or {to}, so they take opposite colours.</source>
        <translation>O bien {from} o bien {to}, de modo que llevan colores opuestos.</translation>
    </message>
    <message>
        <source>One colour is right throughout. Click a cell with a note that both colours would rule out.</source>
        <translation>Uno de los colores es cierto en todas partes. Haz clic en una casilla con una nota que los dos colores descartarían.</translation>
    </message>
    <message>
        <source>One colour would repeat a digit, or leave a cell with none. Click a cell that has a note of that colour.</source>
        <translation>Uno de los colores repetiría un número o dejaría una casilla sin ninguno. Haz clic en una casilla que tenga una nota de ese color.</translation>
    </message>
    <message>
        <source>Nearly all those places are {in cover}. Click each one that is not, or that you found twice.</source>
        <translation>Casi todos esos sitios están {in cover}. Haz clic en los que no lo estén, y en los que hayas encontrado dos veces.</translation>
    </message>
    <message>
        <source>Click a cell that cannot be {digit} in either case: it is {in or cover}, and sees {fins}.</source>
        <translation>Haz clic en una casilla que no pueda ser {digit} en ninguno de los dos casos: está {in or cover} y ve {fins}.</translation>
    </message>
    <message>
        <source>However that turns out, another cell cannot be {or digits}. Click it.</source>
        <translation>Acabe como acabe, hay otra casilla que no puede ser {nor digits}. Haz clic en ella.</translation>
    </message>
    <message>
        <source>Something would then have to give. Click one of the cells where it does.</source>
        <translation>Entonces algo fallaría. Haz clic en una de las casillas donde falla.</translation>
    </message>
    <message>
        <source>So that cannot be. Click a cell that loses a note.</source>
        <translation>Eso no puede ser. Haz clic en una casilla que pierda una nota.</translation>
    </message>
    <message numerus="yes">
        <source>How many of them can {cells} hold at most? Choose that number in the palette.</source>
        <translation>
            <numerusform>¿Cuántos de esos números puede tener {cells}, como máximo? Elige la respuesta en la paleta.</numerusform>
            <numerusform>¿Cuántos de esos números pueden tener {cells}, como máximo? Elige la respuesta en la paleta.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>How many of them must {cells} hold at least? Choose that number in the palette.</source>
        <translation>
            <numerusform>¿Cuántos de esos números debe tener {cells}, como mínimo? Elige la respuesta en la paleta.</numerusform>
            <numerusform>¿Cuántos de esos números deben tener {cells}, como mínimo? Elige la respuesta en la paleta.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>What is the most that {cells} can make? Choose that number in the palette.</source>
        <translation>
            <numerusform>¿Cuánto vale {cells}, como máximo? Elige ese número en la paleta.</numerusform>
            <numerusform>¿Cuánto suman {cells}, como máximo? Elige ese número en la paleta.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>What is the least that {cells} can make? Choose that number in the palette.</source>
        <translation>
            <numerusform>¿Cuánto vale {cells}, como mínimo? Elige ese número en la paleta.</numerusform>
            <numerusform>¿Cuánto suman {cells}, como mínimo? Elige ese número en la paleta.</numerusform>
        </translation>
    </message>
    <message>
        <source>With their notes and their rules, it is more than that.</source>
        <translation>Según las notas y las reglas, es un número más alto.</translation>
    </message>
    <message>
        <source>With their notes and their rules, it is less than that.</source>
        <translation>Según las notas y las reglas, es un número más bajo.</translation>
    </message>
    <message>
        <source>Click each cell {of house} that can be [first|x].</source>
        <translation>Haz clic en cada casilla {of house} que pueda ser [first|x].</translation>
    </message>
    <message>
        <source>A rule makes another cell the same digit. Click it.</source>
        <translation>Una regla hace que otra casilla tenga el mismo número. Haz clic en ella.</translation>
    </message>
    <message>
        <source>One digit must suit them all. Click a cell that loses a note.</source>
        <translation>Un mismo número tiene que servir para todas. Haz clic en una casilla que pierda una nota.</translation>
    </message>
    <message>
        <source>There is little or nothing to spare. Click a cell that loses a note.</source>
        <translation>Hay poco margen, o ninguno. Haz clic en una casilla que pierda una nota.</translation>
    </message>
    <message>
        <source>{cell} sees an [first|x], or has none of the digits that [first|x] can be.</source>
        <translation>{cell} no admite ninguno de los valores posibles de la [first|x], o ya ve una.</translation>
    </message>
</context>
<context>
    <name>Draft</name>
    <message>
        <source>Not all of it was read</source>
        <translation>No se ha podido leer todo</translation>
    </message>
    <message>
        <source>Not a board yet</source>
        <translation>Aún no es un tablero</translation>
    </message>
</context>
<context>
    <name>DraftStore</name>
    <message>
        <source>The draft could not be saved in %1. %2 You can go on, and the next change will try again.</source>
        <extracomment>%1 is a folder, and %2 a sentence that gives the cause.</extracomment>
        <translation>No se ha podido guardar el borrador en %1. %2 Puedes continuar: se volverá a intentar con el próximo cambio.</translation>
    </message>
    <message>
        <source>The draft could not be read. %1</source>
        <extracomment>%1 is some sentences that give the cause and name the file.</extracomment>
        <translation>No se ha podido leer el borrador. %1</translation>
    </message>
</context>
<context>
    <name>Exporter</name>
    <message>
        <source>%1 could not be written. %2</source>
        <extracomment>%2 is a sentence that gives the cause.</extracomment>
        <translation>No se ha podido escribir %1. %2</translation>
    </message>
    <message>
        <source>Pas a Pas game</source>
        <translation>Partida de Pas a Pas</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Imagen</translation>
    </message>
    <message>
        <source>This copy of Pas a Pas cannot write SVG. Export a PNG, or print to a PDF.</source>
        <translation>Esta copia de Pas a Pas no puede guardar imágenes SVG. Exporta un PNG o imprime en PDF.</translation>
    </message>
</context>
<context>
    <name>Fetcher</name>
    <message>
        <source>This copy of Pas a Pas cannot fetch the puzzle of a short link. Ask for its full link, or paste a screenshot of it.</source>
        <translation>Esta copia de Pas a Pas no puede descargar el sudoku de un enlace corto. Pide su enlace completo o pega una captura de pantalla.</translation>
    </message>
    <message>
        <source>Nothing is fetched while %1 is set to anything but a loopback address.</source>
        <translation>No se descarga nada mientras %1 tenga un valor que no sea una dirección de bucle local.</translation>
    </message>
    <message>
        <source>Fetching was cancelled.</source>
        <translation>Se ha cancelado la descarga.</translation>
    </message>
    <message>
        <source>The site sudokupad.app could not be reached. Check that you are online, and try again.</source>
        <translation>No se ha podido conectar con sudokupad.app. Comprueba que tienes conexión a internet y vuelve a intentarlo.</translation>
    </message>
    <message>
        <source>No secure connection to sudokupad.app could be made. Check the computer&apos;s date, and whether this network wants you to sign in.</source>
        <translation>No se ha podido establecer una conexión segura con sudokupad.app. Comprueba la fecha del ordenador y si esta red pide que inicies sesión.</translation>
    </message>
    <message>
        <source>The site sudokupad.app pointed to another address, which Pas a Pas does not follow. Open the link in a browser.</source>
        <translation>El sitio sudokupad.app remite a otra dirección, y Pas a Pas no la sigue. Abre el enlace en un navegador.</translation>
    </message>
    <message>
        <source>The reply of sudokupad.app is larger than %L1 bytes, which is the most for a puzzle.</source>
        <translation>La respuesta de sudokupad.app pasa de %L1 bytes, que es el máximo para un sudoku.</translation>
    </message>
    <message>
        <source>The site sudokupad.app took more than %L1 seconds to answer. Try again later.</source>
        <translation>El sitio sudokupad.app ha tardado más de %L1 segundos en responder. Vuelve a intentarlo más tarde.</translation>
    </message>
    <message>
        <source>There is no puzzle “%1” on sudokupad.app. Check that the link is whole.</source>
        <translation>En sudokupad.app no hay ningún sudoku «%1». Comprueba que el enlace esté entero.</translation>
    </message>
    <message>
        <source>The site sudokupad.app answered with error %1. Try again later.</source>
        <translation>El sitio sudokupad.app ha respondido con el error %1. Vuelve a intentarlo más tarde.</translation>
    </message>
    <message>
        <source>The reply of sudokupad.app is not a puzzle. Open the link in a browser to see what it is.</source>
        <translation>La respuesta de sudokupad.app no es un sudoku. Abre el enlace en un navegador para ver qué es.</translation>
    </message>
</context>
<context>
    <name>Findings</name>
    <message>
        <source>One solution</source>
        <translation>Una sola solución</translation>
    </message>
    <message>
        <source>This is a proper puzzle, ready to play or to watch.</source>
        <translation>Es un sudoku bien hecho, listo para jugar u observar.</translation>
    </message>
    <message>
        <source>No two givens clash, but those in {cells} cannot all be right. Without any one of them, the others would fit.</source>
        <translation>Ningún número inicial se repite, pero los de {cells} no pueden ser todos correctos. Si se quita uno cualquiera, los demás encajan.</translation>
    </message>
    <message>
        <source>No solution</source>
        <translation>Sin solución</translation>
    </message>
    <message numerus="yes">
        <source>%Ln solution(s)</source>
        <translation>
            <numerusform>%Ln solución</numerusform>
            <numerusform>%Ln soluciones</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 solutions or more</source>
        <translation>%L1 soluciones o más</translation>
    </message>
    <message>
        <source>Two of them differ only in {cells}. Giving {settling} would leave just the first.</source>
        <translation>Hay dos que solo se diferencian en {cells}. Si se añadiera {settling}, solo quedaría la primera.</translation>
    </message>
    <message>
        <source>No single change to the givens leaves one solution.</source>
        <translation>No hay ningún cambio que, por sí solo, deje una única solución.</translation>
    </message>
    <message>
        <source>Likely typos, best first. Each mend leaves one solution:</source>
        <translation>Erratas posibles, de más a menos probable. Cada corrección deja una sola solución:</translation>
    </message>
    <message>
        <source>Add {new}.</source>
        <translation>Añadir {new}.</translation>
    </message>
    <message>
        <source>Remove {the out}.</source>
        <translation>Quitar {the out}.</translation>
    </message>
    <message>
        <source>Change {out} to {new}.</source>
        <translation>Cambiar {out} por {new}.</translation>
    </message>
    <message>
        <source>Move {the out} to {cell}.</source>
        <translation>Mover {the out} a {cell}.</translation>
    </message>
    <message>
        <source>Complete</source>
        <translation>Completo</translation>
    </message>
    <message>
        <source>The grid is full, and it keeps every rule.</source>
        <translation>La cuadrícula está llena y cumple todas las reglas.</translation>
    </message>
    <message>
        <source>Even with no givens, there would be no way to fill the grid.</source>
        <translation>Ni siquiera sin números iniciales habría forma de llenar la cuadrícula.</translation>
    </message>
    <message>
        <source>The givens in {cells} repeat a digit where the rules do not allow it.</source>
        <translation>Los números iniciales de {cells} se repiten donde las reglas no lo permiten.</translation>
    </message>
    <message>
        <source>It needs more givens.</source>
        <translation>Necesita más números iniciales.</translation>
    </message>
    <message>
        <source>Not settled</source>
        <translation>Sin determinar</translation>
    </message>
    <message>
        <source>No solution has been found so far, and none has been ruled out.</source>
        <translation>Por ahora no se ha encontrado ninguna solución, pero tampoco se ha descartado que la haya.</translation>
    </message>
    <message>
        <source>It has a solution, but it is not known whether that is the only one.</source>
        <translation>Tiene una solución, pero no se sabe si es la única.</translation>
    </message>
    <message>
        <source>The givens in {cells} cannot all be right.</source>
        <translation>Los números iniciales de {cells} no pueden ser todos correctos.</translation>
    </message>
    <message>
        <source>No likely typo has been found so far.</source>
        <translation>Por ahora no se ha encontrado ninguna errata probable.</translation>
    </message>
</context>
<context>
    <name>FirstHourTeller</name>
    <message>
        <source>Your turn</source>
        <translation>Te toca</translation>
    </message>
    <message>
        <source>The fillers are stuck here. Press Hint to see a way on.</source>
        <translation>Aquí los rellenos se atascan. Pulsa «Pista» para ver cómo seguir.</translation>
    </message>
    <message>
        <source>Not so</source>
        <translation>No puede ser</translation>
    </message>
    <message>
        <source>Take it out</source>
        <translation>Quitarlo</translation>
    </message>
    <message>
        <source>Choose [strong|Write].</source>
        <translation>Elige [strong|«Escribir»].</translation>
    </message>
    <message>
        <source>Choose [strong|Note].</source>
        <translation>Elige [strong|«Anotar»].</translation>
    </message>
    <message>
        <source>Choose [strong|Mark the number].</source>
        <translation>Elige [strong|«Marcar»].</translation>
    </message>
    <message>
        <source>On your own</source>
        <translation>Ahora, por tu cuenta</translation>
    </message>
    <message>
        <source>Where do I look?</source>
        <translation>¿Dónde miro?</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Ver cómo</translation>
    </message>
    <message>
        <source>When you see it, write it.</source>
        <translation>Cuando veas el número, escríbelo.</translation>
    </message>
    <message>
        <source>The first digit</source>
        <translation>El primer número</translation>
    </message>
    <message>
        <source>Mark the number</source>
        <translation>Marcar el número</translation>
    </message>
    <message>
        <source>Now no row, column or box has just one empty cell, so follow one digit instead.</source>
        <translation>Ahora no hay ninguna fila, columna ni bloque con una sola casilla vacía. Lo que puedes hacer es seguir un número.</translation>
    </message>
    <message>
        <source>In the palette, click {the digit}.</source>
        <translation>En la paleta, elige {the digit}.</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>Click {cell}, and then both digits in the palette.</source>
        <translation>Haz clic en {cell} y después elige los dos números en la paleta.</translation>
    </message>
    <message>
        <source>Set the bookmark</source>
        <translation>Poner el marcador</translation>
    </message>
    <message>
        <source>Try {the digit} in {cell}, and see where it leads.</source>
        <translation>Prueba {the digit} en {cell} y mira adónde te lleva.</translation>
    </message>
    <message>
        <source>Write {the other} in {cell}.</source>
        <translation>Escribe {the other} en {cell}.</translation>
    </message>
    <message>
        <source>Back to the bookmark</source>
        <translation>Volver al marcador</translation>
    </message>
    <message>
        <source>That is a whole sudoku. The next is larger, and calls for new ideas.</source>
        <translation>Ya has hecho un sudoku entero. El siguiente es más grande y pide ideas nuevas.</translation>
    </message>
    <message>
        <source>On to the 6×6</source>
        <translation>Pasar al sudoku de 6×6</translation>
    </message>
    <message>
        <source>On to the 9×9</source>
        <translation>Pasar al sudoku de 9×9</translation>
    </message>
    <message>
        <source>You have finished the guided game, and hints will build on what you have learnt. Play a new game, see the solver at work in Watch, or go further in Learn.</source>
        <translation>Has terminado la partida guiada, y las pistas tendrán en cuenta lo que has aprendido. Empieza una partida nueva, mira cómo trabaja el resolutor en «Observar» o continúa en «Aprender».</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>¡Resuelto!</translation>
    </message>
    <message>
        <source>Right!</source>
        <translation>¡Correcto!</translation>
    </message>
    <message>
        <source>You are trying out the guess.</source>
        <translation>Estás probando la suposición.</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>Todavía no</translation>
    </message>
    <message>
        <source>Nothing proves yet that {cell} is {digit}, so it would be a guess, and you will soon see how to guess safely. To jot a digit down small, choose [strong|Note] first.</source>
        <translation>Todavía no hay nada que demuestre que {cell} es {digit}: sería una suposición, y pronto verás cómo hacerlas sin riesgo. Para apuntar un número en pequeño, primero elige [strong|«Anotar»].</translation>
    </message>
    <message>
        <source>{the digit} in {cell} repeats nothing yet, but with it the puzzle cannot be finished. Write only the digits that you can prove.</source>
        <translation>{the digit} {of cell} todavía no repite nada, pero con ese número no se puede terminar el sudoku. Escribe solo los números que puedas demostrar.</translation>
    </message>
    <message>
        <source>You know all that this full-size puzzle takes. Follow one digit after another with Mark the number, and look out for a row, a column or a box with one empty cell.</source>
        <translation>Ya sabes todo lo que hace falta para este sudoku de tamaño normal. Sigue los números de uno en uno con «Marcar» y fíjate si en alguna fila, columna o bloque solo queda una casilla vacía.</translation>
    </message>
    <message>
        <source>Only one digit is missing from {house}: which?</source>
        <translation>{in house} solo falta un número. ¿Cuál?</translation>
    </message>
    <message>
        <source>Where can {the digit} go {in house}? Mark the number can show you.</source>
        <translation>¿Dónde puede ir {the digit} {in house}? «Marcar» te lo puede enseñar.</translation>
    </message>
    <message>
        <source>Think what each empty cell {of house} could be. Which is the only one that can take {the digit}?</source>
        <translation>Piensa qué podría ir en cada casilla vacía {of house}. ¿Cuál es la única donde puede ir {the digit}?</translation>
    </message>
    <message>
        <source>Which digit is missing from the box, the row and the column {of cell} at once?</source>
        <translation>¿Qué número falta a la vez en el bloque, en la fila y en la columna {of cell}?</translation>
    </message>
    <message>
        <source>Every [row|row], every [column|column] and every [box|box], which is a block within thick lines, must hold each digit from 1 to {last} once. Only {the digit} is missing from {house}, so it goes in the empty cell there. That cell is called {cell}, after its row and its column.</source>
        <translation>Cada [row|fila], cada [column|columna] y cada [box|bloque] (un recuadro de líneas gruesas) deben tener una sola vez cada número del 1 al {last}. Como {in house} solo falta {the digit}, va en la casilla vacía. Esa casilla se llama {cell}, por su fila y su columna.</translation>
    </message>
    <message>
        <source>Here is another way: ask what one cell, {cell}, can be. List the digits missing from its [box|box], from its [row|row] and from its [column|column]. Each list is a [strong|set], and a circle in the picture. What is in all three is their [strong|intersection], ∩. Here that is only {the digit}, so [placed|{cell} is {digit}].</source>
        <translation>Hay otra manera: preguntarse qué puede ir en una casilla, {cell}. Haz la lista de los números que faltan en su [box|bloque], en su [row|fila] y en su [column|columna]. Cada lista es un [strong|conjunto] y, en el dibujo, un círculo. Lo que tienen en común los tres es la [strong|intersección], ∩. Aquí solo está {the digit}; por tanto, [placed|{cell} es {digit}].</translation>
    </message>
    <message>
        <source>Now every empty cell could be two digits or more, which are its [strong|candidates]. So compare the empty cells {of house}. Put together the candidates of all but {cell}: that is their [strong|union], ∪. {the digit} is not in it, yet it must go somewhere {in house}, so [placed|{cell} is {digit}].</source>
        <translation>Ahora en cada casilla vacía podrían ir dos números o más, que son sus [strong|candidatos]. Compara las casillas vacías {of house}. Junta los candidatos de todas menos {cell}: eso es la [strong|unión], ∪. En ella no está {the digit}, que tiene que ir en algún sitio {of house}; por tanto, [placed|{cell} es {digit}].</translation>
    </message>
    <message>
        <source>Now click the button with {the digit}.</source>
        <translation>Ahora pulsa el botón {of digit}.</translation>
    </message>
    <message>
        <source>Click {cell}, in the green frame.</source>
        <translation>Haz clic en {cell}, la del marco verde.</translation>
    </message>
    <message>
        <source>Those buttons are the palette, and the small figure on each counts how many are left to place.</source>
        <translation>Esos botones son la paleta, y la cifra pequeña de cada uno dice cuántos quedan por colocar.</translation>
    </message>
    <message>
        <source>No other {digit} can go in the row, the column or the box of one that is written, so those cells are shaded. {in house}, only {cell} is left. This is called [strong|cross-hatching], and a green dot shows each cell that it finds.</source>
        <translation>En la fila, en la columna y en el bloque de cada {digit} no puede ir otro: son las casillas sombreadas. Solo queda libre {cell} {in house}. Esto se llama [strong|rastreo], y un punto verde señala cada casilla que se encuentra así.</translation>
    </message>
    <message>
        <source>Click {cell}, and then {the digit} in the palette.</source>
        <translation>Haz clic en {cell} y después elige {the digit} en la paleta.</translation>
    </message>
    <message>
        <source>Now neither filler proves any digit, so jot down what you know: {cell} can be {or digits}. Notes are small digits that remember that for you, and choosing one again rubs it out.</source>
        <translation>Ahora ni el relleno básico ni el profundo dan ningún número. Apunta lo que sabes: {cell} puede ser {or digits}. Las notas son números pequeños que te lo recuerdan; si vuelves a elegir una, se borra.</translation>
    </message>
    <message>
        <source>Nothing decides between {digits}, so we guess. First set a bookmark: it remembers the board as it is now, to come back to if the guess is wrong.</source>
        <translation>Como nada decide entre {the digits}, haremos una suposición. Primero pon un marcador: recuerda la cuadrícula tal como está ahora, para volver a ella si la suposición es falsa.</translation>
    </message>
    <message>
        <source>The digits that you write from here on are only supposed, and show in italics.</source>
        <translation>Los números que escribas a partir de ahora solo son supuestos y salen en cursiva.</translation>
    </message>
    <message>
        <source>With {the digit} in {cell} you met a dead end, so [placed|{cell} is {other}]. What you have just done is called [strong|backtracking]. In any game, the bookmark is under [strong|More].</source>
        <translation>Con {the digit} en {cell} has llegado a un callejón sin salida; por tanto, [placed|{cell} es {other}]. Lo que acabas de hacer se llama [strong|vuelta atrás]. En cualquier partida, encontrarás el marcador en [strong|«Más»].</translation>
    </message>
    <message>
        <source>So the guess was wrong. Go back to the bookmark, which takes out every digit in italics.</source>
        <translation>Por tanto, la suposición era falsa. Vuelve al marcador y se borrarán todos los números en cursiva.</translation>
    </message>
    <message>
        <source>No sudoku is beyond you now: fill in what you can prove, and when you are stuck, guess and be ready to go back. The next puzzle needs no guess.</source>
        <translation>Ahora ya puedes resolver cualquier sudoku: rellena lo que puedas deducir y, cuando te atasques, haz una suposición y vuelve atrás si hace falta. En el siguiente sudoku no hay que suponer nada.</translation>
    </message>
</context>
<context>
    <name>Formats</name>
    <message>
        <source>Line of cells</source>
        <translation>Línea de casillas</translation>
    </message>
    <message>
        <source>Text grid</source>
        <translation>Cuadrícula de texto</translation>
    </message>
    <message>
        <source>Grid of candidates</source>
        <translation>Cuadrícula de candidatos</translation>
    </message>
    <message>
        <source>HoDoKu library line</source>
        <translation>Línea de biblioteca de HoDoKu</translation>
    </message>
    <message>
        <source>Pas a Pas game</source>
        <translation>Partida de Pas a Pas</translation>
    </message>
    <message>
        <source>This puzzle is a Sukaku, and only the Sukaku format keeps its candidates as its givens.</source>
        <translation>Este sudoku es un Sukaku: solo el formato Sukaku conserva sus candidatos como datos iniciales.</translation>
    </message>
    <message>
        <source>This format does not keep the player&apos;s digits.</source>
        <translation>Este formato no conserva los números del jugador.</translation>
    </message>
    <message>
        <source>This format does not keep the notes.</source>
        <translation>Este formato no conserva las notas.</translation>
    </message>
    <message>
        <source>This format does not keep which candidates were ruled out.</source>
        <translation>Este formato no conserva los candidatos descartados.</translation>
    </message>
    <message>
        <source>This format does not keep the title or the author.</source>
        <translation>Este formato no conserva el título ni el autor.</translation>
    </message>
    <message>
        <source>SudokuPad link</source>
        <translation>Enlace de SudokuPad</translation>
    </message>
    <message>
        <source>This format does not keep the setter&apos;s text or drawings.</source>
        <translation>Este formato no conserva el texto ni los dibujos del autor.</translation>
    </message>
</context>
<context>
    <name>GameStore</name>
    <message>
        <source>The game could not be saved in %1. %2 You can go on playing, and the next move will try again.</source>
        <extracomment>%1 is a folder, and %2 a sentence that gives the cause.</extracomment>
        <translation>No se ha podido guardar la partida en %1. %2 Puedes seguir jugando: se volverá a intentar en la próxima jugada.</translation>
    </message>
    <message>
        <source>That game is open in another window of Pas a Pas.</source>
        <translation>Esa partida está abierta en otra ventana de Pas a Pas.</translation>
    </message>
    <message>
        <source>The game could not be deleted from %1.</source>
        <translation>No se ha podido eliminar la partida de %1.</translation>
    </message>
    <message>
        <source>A saved game could not be opened. %1</source>
        <extracomment>%1 is some sentences that give the cause and name the file.</extracomment>
        <translation>No se ha podido abrir una partida guardada. %1</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>Keys</source>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>A sudoku game that teaches. Play, ask for a hint when you are stuck, and watch the solver work one deduction at a time.</source>
        <translation>Un juego de sudoku que enseña. Juega, pide una pista cuando te atasques y mira cómo trabaja el resolutor, deducción a deducción.</translation>
    </message>
    <message>
        <source>About Pas a Pas</source>
        <translation>Acerca de Pas a Pas</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>When you are stuck</source>
        <translation>Si te atascas</translation>
    </message>
    <message>
        <source>Watching</source>
        <translation>Observar</translation>
    </message>
    <message>
        <source>Learning</source>
        <translation>Aprender</translation>
    </message>
    <message>
        <source>Your own puzzles</source>
        <translation>Tus sudokus</translation>
    </message>
    <message>
        <source>The window</source>
        <translation>La ventana</translation>
    </message>
</context>
<context>
    <name>HintPages</name>
    <message>
        <source>No solution</source>
        <translation>Sin solución</translation>
    </message>
    <message>
        <source>The givens of this puzzle cannot all be right, so no hint can help. Check them against the original, or watch the solver to see where they fail.</source>
        <translation>Los números iniciales de este sudoku no pueden ser todos correctos, así que las pistas no sirven. Compáralos con el original u observa el resolutor para ver dónde fallan.</translation>
    </message>
    <message>
        <source>The puzzle does not decide</source>
        <translation>La lógica no basta</translation>
    </message>
    <message>
        <source>This puzzle has more than one solution, and logic has gone as far as it can. From here, choose a digit that fits and go on.</source>
        <translation>Este sudoku tiene más de una solución y la lógica no da para más. A partir de aquí, elige un número que quepa y continúa.</translation>
    </message>
    <message>
        <source>Where to look</source>
        <translation>Dónde mirar</translation>
    </message>
    <message>
        <source>hint %1 of 3</source>
        <translation>pista %1 de 3</translation>
    </message>
    <message>
        <source>Tell me more</source>
        <translation>Saber más</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>Mostrar la respuesta</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Paso siguiente</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Aplicar</translation>
    </message>
    <message>
        <source>step %1 of %2</source>
        <translation>paso %1 de %2</translation>
    </message>
    <message>
        <source>One of your digits is wrong, and the puzzle cannot be finished while it stays.</source>
        <translation>Uno de tus números es incorrecto y el sudoku no se puede terminar mientras siga ahí.</translation>
    </message>
    <message>
        <source>You have crossed out a note that was the right digit for its cell.</source>
        <translation>Has tachado una nota que era el número correcto de su casilla.</translation>
    </message>
    <message>
        <source>There is a mistake</source>
        <translation>Hay un error</translation>
    </message>
    <message>
        <source>Show me where</source>
        <translation>Mostrar dónde</translation>
    </message>
    <message>
        <source>{the digit} should not be crossed out in {cell}.</source>
        <translation>{the digit} no debería estar tachado en {cell}.</translation>
    </message>
    <message>
        <source>Why not?</source>
        <translation>¿Por qué no?</translation>
    </message>
    <message>
        <source>Show me why</source>
        <translation>Mostrar por qué</translation>
    </message>
    <message>
        <source>Write the digit</source>
        <translation>Escribir el número</translation>
    </message>
    <message>
        <source>We are supposing {supposed}.</source>
        <extracomment>{supposed} reads &quot;D2 = 4&quot;.</extracomment>
        <translation>Estamos suponiendo {supposed}.</translation>
    </message>
    <message>
        <source>Erase {the digit} from {cell}</source>
        <translation>Borrar {the digit} de {cell}</translation>
    </message>
    <message>
        <source>Put {the digit} back in {cell}</source>
        <translation>Volver a anotar {the digit} en {cell}</translation>
    </message>
    <message>
        <source>No hint</source>
        <translation>Sin pista</translation>
    </message>
    <message>
        <source>A rule that has not been read could overturn any step, so none is offered.</source>
        <translation>Una regla que no se ha podido leer podría invalidar cualquier paso; por eso no se propone ninguno.</translation>
    </message>
    <message>
        <source>Nothing short here</source>
        <translation>No hay nada corto</translation>
    </message>
    <message>
        <source>No way on has been found so far. A longer search may find one, but it will not be short.</source>
        <translation>Por ahora no se ha encontrado cómo seguir. Una búsqueda más larga quizá dé con un camino, pero no será corto.</translation>
    </message>
    <message>
        <source>No short proof has been found so far.</source>
        <translation>Por ahora no se ha encontrado ninguna demostración corta.</translation>
    </message>
    <message>
        <source>Clear the basics</source>
        <translation>Descartes básicos</translation>
    </message>
    <message numerus="yes">
        <source>%n candidate(s) struck, as one move that Undo takes back. Choose a step to see it.</source>
        <translation>
            <numerusform>Se ha descartado un candidato, en una jugada que puedes deshacer. Elige un paso para verlo.</numerusform>
            <numerusform>Se han descartado %n candidatos, en una sola jugada que puedes deshacer. Elige un paso para verlo.</numerusform>
        </translation>
    </message>
    <message>
        <source>Still in your notes</source>
        <translation>Aún lo tienes anotado</translation>
    </message>
    <message>
        <source>Strike them</source>
        <translation>Tacharlos</translation>
    </message>
    <message>
        <source>An earlier hint ruled out the red candidates in {cells}. Strike them before you go on.</source>
        <translation>Una pista anterior ha descartado los candidatos rojos de {cells}. Táchalos antes de seguir.</translation>
    </message>
    <message>
        <source>There is nothing basic to strike here.</source>
        <translation>Aquí no hay ningún descarte básico que hacer.</translation>
    </message>
    <message>
        <source>The next digit takes a long argument, so here is just one step.</source>
        <translation>Para llegar al próximo número hace falta un razonamiento largo, así que aquí tienes solo un paso.</translation>
    </message>
    <message>
        <source>Over to you</source>
        <translation>Ahora te toca a ti</translation>
    </message>
    <message>
        <source>They go no further here. The next step needs a rule that only the setter&apos;s text gives.</source>
        <translation>Aquí ya no llegan más lejos. El paso siguiente necesita una regla que solo está en el texto del autor.</translation>
    </message>
    <message>
        <source>They go no further here. The next step may need a clue that the fog partly covers.</source>
        <translation>Aquí ya no llegan más lejos. Puede que el paso siguiente necesite una condición que la niebla tapa en parte.</translation>
    </message>
    <message>
        <source>Hints use only the clues in view, and only the rules that were recognised.</source>
        <translation>Las pistas solo usan las condiciones que se ven y las reglas que se han reconocido.</translation>
    </message>
    <message>
        <source>Hints use only the rules that were recognised, and this puzzle has more.</source>
        <translation>Las pistas solo usan las reglas que se han reconocido, y este sudoku tiene más.</translation>
    </message>
    <message>
        <source>Hints use only the clues in view.</source>
        <translation>Las pistas solo usan las condiciones que se ven.</translation>
    </message>
    <message>
        <source>[removed|{cell} is not {digit}] in the setter&apos;s solution. The clues that Pas a Pas can use do not show why.</source>
        <translation>[removed|{cell} no es {digit}] en la solución del autor. Las condiciones que Pas a Pas puede usar no explican el motivo.</translation>
    </message>
    <message>
        <source>The clues that Pas a Pas can use do not settle whether {cell} is {digit}.</source>
        <translation>Las condiciones que Pas a Pas puede usar no deciden si {cell} es {digit}.</translation>
    </message>
    <message>
        <source>They give no short step here, and the setter probably meant you to use the rest. A longer search may still find a way.</source>
        <translation>Aquí no dan ningún paso corto, y seguramente el autor quería que usaras el resto. Una búsqueda más larga aún podría encontrar un camino.</translation>
    </message>
</context>
<context>
    <name>HintPlan</name>
    <message>
        <source>The way to the digit in {cell}</source>
        <translation>El camino hasta el número de {cell}</translation>
    </message>
    <message>
        <source>Why {cell} must be {digit}</source>
        <translation>Por qué {cell} tiene que ser {digit}</translation>
    </message>
    <message>
        <source>Why {cell} cannot be {digit}</source>
        <translation>Por qué {cell} no puede ser {digit}</translation>
    </message>
    <message numerus="yes">
        <source>%n step(s), about %1 minutes</source>
        <extracomment>%1 is 2 or more.</extracomment>
        <translation>
            <numerusform>%n paso, unos %1 minutos</numerusform>
            <numerusform>%n pasos, unos %1 minutos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n step(s), about a minute</source>
        <translation>
            <numerusform>%n paso, cerca de un minuto</numerusform>
            <numerusform>%n pasos, cerca de un minuto</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n step(s), under a minute</source>
        <translation>
            <numerusform>%n paso, menos de un minuto</numerusform>
            <numerusform>%n pasos, menos de un minuto</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Even the shortest proof that was found is long: it has %n line(s).</source>
        <translation>
            <numerusform>Incluso la demostración más corta que se ha encontrado es larga: tiene %n línea.</numerusform>
            <numerusform>Incluso la demostración más corta que se ha encontrado es larga: tiene %n líneas.</numerusform>
        </translation>
    </message>
    <message>
        <source>You can follow it, or take just the digit and play on.</source>
        <translation>Puedes seguirla o quedarte solo con el número y continuar jugando.</translation>
    </message>
    <message>
        <source>The next step</source>
        <translation>El paso siguiente</translation>
    </message>
    <message>
        <source>A long way to the next digit</source>
        <translation>Un camino largo hasta el número</translation>
    </message>
    <message>
        <source>A long step</source>
        <translation>Un paso largo</translation>
    </message>
</context>
<context>
    <name>HintPrompts</name>
    <message>
        <source>Look at {house}: it is nearly full.</source>
        <translation>Mira {house}: quedan muy pocas casillas vacías.</translation>
    </message>
    <message>
        <source>Look at {house}: one digit has only one place left in it.</source>
        <translation>Mira {house}: hay un número que solo cabe en un sitio.</translation>
    </message>
    <message>
        <source>Look at {house}: one of its cells has only one digit left.</source>
        <translation>Mira {house}: en una de sus casillas solo cabe un número.</translation>
    </message>
    <message>
        <source>Which digit is missing from {house}?</source>
        <translation>¿Qué número falta {in house}?</translation>
    </message>
    <message>
        <source>Mark {the digit} and cross out the [row|rows] and [column|columns] where it already stands. Which cell {of house} is still free?</source>
        <translation>Marca {the digit} y tacha las [row|filas] y las [column|columnas] donde ya está. ¿Qué casilla {of house} queda libre?</translation>
    </message>
    <message>
        <source>Try {the digit} in each empty cell {of house}. Where is it not blocked?</source>
        <translation>Prueba {the digit} en cada casilla vacía {of house}. ¿Dónde no está bloqueado?</translation>
    </message>
    <message>
        <source>Suppose that {cell} is {digit}, and fill in what follows. What goes wrong?</source>
        <translation>Supón que {cell} es {digit} y rellena lo que se deduzca. ¿Qué falla?</translation>
    </message>
    <message>
        <source>The puzzle has just one solution. Which of these candidates keeps it from having two?</source>
        <translation>El sudoku tiene una sola solución. ¿Cuál de estos candidatos evita que tenga dos?</translation>
    </message>
    <message>
        <source>Try each candidate of {first} in turn. Which digit turns up every time, and where can it then not be?</source>
        <translation>Prueba uno a uno los candidatos de {first}. ¿Qué número sale siempre? Entonces, ¿dónde no puede ir?</translation>
    </message>
    <message>
        <source>Suppose that {the start} is ruled out of {first}, and follow the candidates shown. What is ruled out whether or not that is so?</source>
        <translation>Supón que descartamos {the start} de {first} y sigue los candidatos que se muestran. ¿Qué queda descartado tanto si es así como si no?</translation>
    </message>
    <message>
        <source>These places for {the digit} come in pairs. Paint them in two colours by turns. What holds whichever colour is right?</source>
        <translation>Estos sitios {of digit} van por parejas. Píntalos de dos colores alternos. ¿Qué se cumple sea cual sea el color bueno?</translation>
    </message>
    <message>
        <source>Count the digits that {cells} can hold between them. Where else can those digits not go?</source>
        <translation>Cuenta los números que admiten {cells} entre todas. ¿De qué otras casillas se descartan?</translation>
    </message>
    <message>
        <source>Find where {the digits} can go {in houses}. What else can those cells hold?</source>
        <translation>Busca dónde pueden ir {the digits} {in houses}. ¿Qué más puede ir en esas casillas?</translation>
    </message>
    <message>
        <source>Find where {the digit} can go {in houses}. Wherever it ends up, where else can it not go?</source>
        <translation>Busca dónde puede ir {the digit} {in houses}. Vaya donde vaya, ¿de dónde se descarta?</translation>
    </message>
    <message>
        <source>Either {or options} must hold. Follow each in turn. What do they all lead to?</source>
        <translation>Tiene que cumplirse {or options}. Sigue cada caso. ¿Adónde llevan todos?</translation>
    </message>
    <message>
        <source>Look at {house}: a candidate can be ruled out from there.</source>
        <translation>Mira {house}: desde ahí se puede descartar un candidato.</translation>
    </message>
    <message>
        <source>Look at the places left for {the digit}.</source>
        <translation>Mira dónde puede ir todavía {the digit}.</translation>
    </message>
    <message>
        <source>Count the candidates of each empty cell.</source>
        <translation>Cuenta los candidatos de cada casilla vacía.</translation>
    </message>
    <message>
        <source>Look at the candidates {in house}: something follows from them.</source>
        <translation>Mira los candidatos {of house}: de ellos se deduce algo.</translation>
    </message>
    <message>
        <source>Go through the digits for {cell}. Which one is left?</source>
        <translation>Repasa los números para {cell}. ¿Cuál queda?</translation>
    </message>
    <message>
        <source>For {cell}, list the digits missing from {houses}. Which one is in the intersection, that is, in every list?</source>
        <translation>Para {cell}, haz las listas de los números que faltan {in houses}. ¿Cuál está en la intersección, es decir, en todas las listas?</translation>
    </message>
    <message>
        <source>These candidates come in pairs, in a cell or in a house. Paint them in two colours by turns. What holds whichever colour is right?</source>
        <translation>Estos candidatos van por parejas, en una casilla o en un grupo. Píntalos de dos colores alternos. ¿Qué se cumple sea cual sea el color bueno?</translation>
    </message>
</context>
<context>
    <name>HintStages</name>
    <message>
        <source>Follow the proof</source>
        <translation>Seguir la demostración</translation>
    </message>
</context>
<context>
    <name>HodokuLine</name>
    <message>
        <source>“%1” is not a candidate written as digit, row and column.</source>
        <translation>«%1» no es un candidato escrito como número, fila y columna.</translation>
    </message>
</context>
<context>
    <name>HouseSums</name>
    <message numerus="yes">
        <source>{houses} adds up to {whole}.</source>
        <extracomment>{addition} reads &quot;13 + 14 = 27&quot;.</extracomment>
        <translation>
            <numerusform>{houses} suma {whole}.</numerusform>
            <numerusform>{houses} suman {whole}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The known total(s) wholly inside make {addition}.</source>
        <translation>
            <numerusform>El total conocido que queda completamente dentro es {addition}.</numerusform>
            <numerusform>Los totales conocidos que quedan completamente dentro suman {addition}.</numerusform>
        </translation>
    </message>
    <message>
        <source>The known totals that cover that ground make {addition}.</source>
        <translation>Los totales conocidos que cubren esa zona suman {addition}.</translation>
    </message>
    <message numerus="yes">
        <source>The cage(s) wholly inside make {addition}.</source>
        <translation>
            <numerusform>La jaula que queda entera dentro suma {addition}.</numerusform>
            <numerusform>Las jaulas que quedan enteras dentro suman {addition}.</numerusform>
        </translation>
    </message>
    <message>
        <source>The cages that cover that ground make {addition}.</source>
        <translation>Las jaulas que cubren esa zona suman {addition}.</translation>
    </message>
    <message>
        <source>That leaves {total} for {cells}.</source>
        <translation>El resto, {total}, va en {cells}.</translation>
    </message>
    <message numerus="yes">
        <source>The difference, {total}, is in the cell(s) that stick out: {cells}.</source>
        <translation>
            <numerusform>La diferencia, {total}, está en la casilla que sobresale: {cells}.</numerusform>
            <numerusform>La diferencia, {total}, está en las casillas que sobresalen: {cells}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Look at the cages {of houses}, and add them up.</source>
        <translation>Mira las jaulas {of houses} y súmalas.</translation>
    </message>
    <message>
        <source>Look at the totals that are known {in houses}, and add them up.</source>
        <translation>Mira los totales que se conocen {in houses} y súmalos.</translation>
    </message>
</context>
<context>
    <name>InferenceTeller</name>
    <message>
        <source>{house} has only {or cells} left for its {digit}.</source>
        <extracomment>{causes} reads &quot;A1 = 5 and B2 = 3&quot;.</extracomment>
        <translation>{in house}, {the digit} ya solo puede ir en {or cells}.</translation>
    </message>
    <message>
        <source>{cells} has only {the digit} left.</source>
        <translation>En {cells} solo queda {the digit}.</translation>
    </message>
    <message>
        <source>With {causes}, {house} has only {or cells} left for its {digit}.</source>
        <translation>Con {causes}, {the digit} {of house} solo puede ir en {or cells}.</translation>
    </message>
    <message>
        <source>With {causes}, {cells} has only {the digit} left.</source>
        <translation>Con {causes}, en {cells} solo queda {the digit}.</translation>
    </message>
    <message>
        <source>{house} has [clash|no place left for its {digit}].</source>
        <translation>{in house}, [clash|{the digit} se queda sin sitio].</translation>
    </message>
    <message>
        <source>[clash|{cell} has no digit left].</source>
        <translation>[clash|En {cell} no queda ningún número].</translation>
    </message>
    <message>
        <source>Then {cells} is not {digit}.</source>
        <extracomment>{common} reads &quot;in column 2&quot;, and {cause} &quot;A1 = 5&quot;.</extracomment>
        <translation>Entonces {cells} no es {digit}.</translation>
    </message>
    <message>
        <source>So {the digit} is in {or cells}.</source>
        <translation>Por tanto, {the digit} está en {or cells}.</translation>
    </message>
    <message>
        <source>{cause} rules out {the digit} in {cells}, as it cannot repeat {common}.</source>
        <translation>{cause} descarta {the digit} de {cells}, porque no se puede repetir {common}.</translation>
    </message>
    <message>
        <source>{the digit} cannot repeat {common}, so it is not in {nor cells}.</source>
        <translation>Como {the digit} no se puede repetir {common}, no está en {nor cells}.</translation>
    </message>
</context>
<context>
    <name>Inputs</name>
    <message>
        <source>Check these cells against the picture: %1.</source>
        <translation>Comprueba estas casillas en la imagen: %1.</translation>
    </message>
</context>
<context>
    <name>JsonText</name>
    <message>
        <source>The JSON is longer than %L1 characters. A file with one puzzle on each line can be of any length.</source>
        <translation>El JSON tiene más de %L1 caracteres. Un archivo con un sudoku en cada línea puede tener cualquier tamaño.</translation>
    </message>
    <message>
        <source>The JSON is cut short or malformed here.</source>
        <translation>El JSON está cortado o mal formado en este punto.</translation>
    </message>
</context>
<context>
    <name>JudgementTeller</name>
    <message>
        <source>{the digit} in {or cells}</source>
        <translation>{the digit} de {or cells}</translation>
    </message>
    <message>
        <source>But [clash|your conclusion does not follow] for {the stated}.</source>
        <translation>Pero [clash|tu conclusión no se deduce] en el caso {of stated}.</translation>
    </message>
    <message>
        <source>[placed|Your chain is sound.]</source>
        <translation>[placed|Tu cadena es correcta.]</translation>
    </message>
    <message>
        <source>[placed|Your colouring is sound.]</source>
        <translation>[placed|Tu coloreado es correcto.]</translation>
    </message>
    <message>
        <source>[placed|Those cells are a pattern.]</source>
        <translation>[placed|Esas casillas forman un patrón.]</translation>
    </message>
    <message>
        <source>Sound, but it proves nothing</source>
        <translation>Correcto, pero no demuestra nada</translation>
    </message>
    <message>
        <source>Every link holds, so {first} or {last} is true. But no candidate clashes with both.</source>
        <translation>Todos los enlaces se cumplen, de modo que o bien es cierto {first}, o bien lo es {last}. Pero ningún candidato choca con los dos.</translation>
    </message>
    <message>
        <source>One of your two colours is true throughout. But neither clashes with itself, and no candidate clashes with both. Colour on, if you can.</source>
        <translation>Uno de tus dos colores es cierto en todas partes. Pero ninguno choca consigo mismo, y ningún candidato choca con los dos. Sigue pintando, si puedes.</translation>
    </message>
    <message>
        <source>The pattern is there: {name}. But all that it would strike has gone already.</source>
        <extracomment>{name} is a technique.</extracomment>
        <translation>El patrón está ahí: {name}. Pero todo lo que descartaría ya está descartado.</translation>
    </message>
    <message>
        <source>{cells} can also be {or digits}.</source>
        <translation>{cells} también puede ser {or digits}.</translation>
    </message>
    <message>
        <source>{house} has a third place for {the digits}, at {cells}.</source>
        <translation>{in house}, {the digits} tiene un tercer sitio: {cells}.</translation>
    </message>
    <message>
        <source>{house} also has room for {the digits} in {cells}.</source>
        <translation>{in house}, {the digits} también puede ir en {cells}.</translation>
    </message>
    <message>
        <source>Both ends take in {the digit} in {cell}, so both can be true.</source>
        <translation>Los dos extremos incluyen {the digit} de {cell}, de modo que ambos pueden ser ciertos.</translation>
    </message>
    <message>
        <source>{cells} do not see each other, so {both} can hold together.</source>
        <translation>{cells} no se ven, de modo que pueden cumplirse a la vez {both}.</translation>
    </message>
    <message>
        <source>They are different digits in different cells, so {both} can hold together.</source>
        <translation>Son números distintos en casillas distintas, de modo que pueden cumplirse a la vez {both}.</translation>
    </message>
    <message>
        <source>Two digits are strongly linked only within one cell, or within an almost locked set whose places for both are all named.</source>
        <translation>Dos números solo tienen un enlace fuerte dentro de una casilla, o dentro de un conjunto casi cerrado si se indican todos los sitios que tienen en él.</translation>
    </message>
    <message>
        <source>A link needs two different ends.</source>
        <translation>Un enlace debe tener dos extremos distintos.</translation>
    </message>
    <message>
        <source>{ends} share no house, so the digit could be missing from all of them.</source>
        <translation>Ningún grupo contiene a la vez {ends}, de modo que nada obliga a poner ahí el número.</translation>
    </message>
    <message>
        <source>No house holds {cells}, so they are no almost locked set.</source>
        <translation>Ningún grupo contiene a la vez {cells}, de modo que no son un conjunto casi cerrado.</translation>
    </message>
    <message>
        <source>{cells} have {the digits}. An almost locked set has just one digit more than it has cells.</source>
        <translation>En {cells} quedan {the digits}. Un conjunto casi cerrado tiene exactamente un número más que casillas.</translation>
    </message>
    <message>
        <source>Strong and weak links must take turns, and this one is of the same kind as the one before.</source>
        <translation>Los enlaces fuertes y los débiles deben alternarse, y este es del mismo tipo que el anterior.</translation>
    </message>
    <message>
        <source>A chain needs a strong link: two candidates of which one must be true.</source>
        <translation>Una cadena necesita un enlace fuerte: dos candidatos de los que uno tiene que ser cierto.</translation>
    </message>
    <message>
        <source>Your links fork at {from}. A chain is one path, so take a link off there.</source>
        <translation>Tus enlaces se bifurcan en {from}. Una cadena es un solo camino; quita un enlace de ahí.</translation>
    </message>
    <message>
        <source>A chain may have {most} links at most.</source>
        <translation>Una cadena puede tener {most} enlaces como máximo.</translation>
    </message>
    <message>
        <source>Just one of {from} and {to} is true, so they need different colours.</source>
        <translation>Entre {from} y {to}, exactamente uno es cierto, de modo que deben llevar colores distintos.</translation>
    </message>
    <message>
        <source>No strong link ties {from} to the rest, so nothing gives it its colour.</source>
        <translation>Ningún enlace fuerte une {from} con el resto, de modo que nada justifica su color.</translation>
    </message>
    <message>
        <source>A colouring has two colours. Paint notes with them, or paint cells and mark their digit.</source>
        <translation>Un coloreado tiene dos colores. Pinta notas con ellos, o bien pinta casillas y marca su número.</translation>
    </message>
    <message>
        <source>Those cells are no pattern that is known here. Select all the cells of the pattern, and none of those that it strikes from; or draw its links.</source>
        <translation>Esas casillas no forman ningún patrón conocido. Selecciona todas las casillas del patrón y ninguna de las que pierden candidatos, o bien dibuja sus enlaces.</translation>
    </message>
    <message>
        <source>It is nearly a pattern: {name}.</source>
        <extracomment>{name} is a technique.</extracomment>
        <translation>Casi es un patrón: {name}.</translation>
    </message>
    <message>
        <source>Your colours need a strong link between {from} and {to}, and there is none.</source>
        <translation>Tus colores suponen un enlace fuerte entre {from} y {to}, y no lo hay.</translation>
    </message>
    <message>
        <source>Link {number}, between {from} and {to}, is not strong.</source>
        <extracomment>{from} and {to} read &quot;the 5 in D2&quot;.</extracomment>
        <translation>El enlace {number}, entre {from} y {to}, no es fuerte.</translation>
    </message>
    <message>
        <source>Link {number}, between {from} and {to}, is not weak.</source>
        <translation>El enlace {number}, entre {from} y {to}, no es débil.</translation>
    </message>
    <message>
        <source>Link {number}, between {from} and {to}, is out of turn.</source>
        <translation>El enlace {number}, entre {from} y {to}, rompe la alternancia.</translation>
    </message>
    <message>
        <source>Link {number} needs {from}, which is no candidate.</source>
        <translation>El enlace {number} necesita {from}, que no es un candidato.</translation>
    </message>
    <message>
        <source>Link %1 fails</source>
        <translation>El enlace %1 falla</translation>
    </message>
    <message>
        <source>Nearly</source>
        <translation>Casi</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>Todavía no</translation>
    </message>
    <message>
        <source>No plain links lead on from either end to anything. Try another start.</source>
        <translation>Con enlaces sencillos, ninguno de los dos extremos lleva a nada. Prueba a empezar por otro candidato.</translation>
    </message>
    <message>
        <source>You went past something. Look at the part between {from} and {to}.</source>
        <translation>Has pasado algo por alto. Mira el tramo que hay entre {from} y {to}.</translation>
    </message>
    <message>
        <source>Go on from {from}, and look at {the digit} {in house}.</source>
        <translation>Sigue desde {from} y mira {the digit} {in house}.</translation>
    </message>
    <message>
        <source>Go on from {from}, and look at {cell}.</source>
        <translation>Sigue desde {from} y mira {cell}.</translation>
    </message>
    <message numerus="yes">
        <source>%n more strong link(s) will do.</source>
        <translation>
            <numerusform>Basta con un enlace fuerte más.</numerusform>
            <numerusform>Basta con %n enlaces fuertes más.</numerusform>
        </translation>
    </message>
    <message>
        <source>A chain begins and ends with a strong link. One of yours, at an end, falls on a weak turn and adds nothing.</source>
        <translation>Una cadena empieza y acaba con un enlace fuerte. Uno de los tuyos, en un extremo, ocupa el lugar de uno débil y no añade nada.</translation>
    </message>
    <message>
        <source>{cells} are an almost locked set, but the link must also take in {the extras}.</source>
        <translation>{cells} son un conjunto casi cerrado, pero el enlace también debe incluir {the extras}.</translation>
    </message>
</context>
<context>
    <name>Kinds</name>
    <message>
        <source>[the cage at %1]</source>
        <translation>[la jaula de %1]</translation>
    </message>
    <message>
        <source>in [the cage at %1]</source>
        <translation>en [la jaula de %1]</translation>
    </message>
    <message>
        <source>of [the cage at %1]</source>
        <translation>de [la jaula de %1]</translation>
    </message>
    <message>
        <source>Cage</source>
        <translation>Jaula</translation>
    </message>
    <message>
        <source>The digits of each dotted [extra|cage] add up to its number without repeating.</source>
        <translation>Los números de cada [extra|jaula] punteada suman el total indicado sin repetirse.</translation>
    </message>
    <message>
        <source>Diagonals</source>
        <translation>Diagonales</translation>
    </message>
    <message>
        <source>No digit repeats along either marked diagonal.</source>
        <translation>No se puede repetir ningún número en ninguna de las dos diagonales marcadas.</translation>
    </message>
    <message>
        <source>Magic square</source>
        <translation>Cuadrado mágico</translation>
    </message>
    <message>
        <source>Every row, column and diagonal adds up to the same total.</source>
        <translation>Todas las filas, columnas y diagonales suman lo mismo.</translation>
    </message>
    <message>
        <source>The puzzle allows only the digits printed in {cells}.</source>
        <translation>En {cells} solo pueden ir los números que lleva impresos.</translation>
    </message>
    <message>
        <source>Given candidates</source>
        <translation>Candidatos impresos</translation>
    </message>
    <message>
        <source>A cell with small digits printed at its foot holds one of them.</source>
        <translation>Una casilla con números pequeños impresos al pie contiene uno de ellos.</translation>
    </message>
    <message>
        <source>On the arrow, {left} make the number that {right} spell.</source>
        <translation>En la flecha, la suma de {left} es el número que forman {right}.</translation>
    </message>
    <message>
        <source>On the arrow, {left} add up to {right}.</source>
        <translation>En la flecha, {left} suman lo que vale el círculo, {right}.</translation>
    </message>
    <message>
        <source>Arrow</source>
        <translation>Flecha</translation>
    </message>
    <message>
        <source>The digits along an arrow add up to the digit in its circle.</source>
        <translation>Los números de una flecha suman el que hay en su círculo.</translation>
    </message>
    <message>
        <source>[the arrow from %1]</source>
        <translation>[la flecha de %1]</translation>
    </message>
    <message>
        <source>of [the arrow from %1]</source>
        <translation>de [la flecha de %1]</translation>
    </message>
    <message>
        <source>The digits on the line lie between those of {first} and {last}.</source>
        <translation>Los números de la línea quedan entre el de {first} y el de {last}.</translation>
    </message>
    <message>
        <source>The diamonds {first} and {last} differ by {half} or more, and their line has neither their digits nor any between them.</source>
        <translation>El rombo de {first} y el de {last} difieren en {half} o más, y su línea no tiene ni esos dos números ni los que quedan entre ellos.</translation>
    </message>
    <message>
        <source>The line between the circles {right} adds up to the same as they do.</source>
        <translation>Los círculos {right} suman lo mismo que la línea que los une.</translation>
    </message>
    <message>
        <source>Between line</source>
        <translation>Línea intermedia</translation>
    </message>
    <message>
        <source>The digits on a line that joins two empty circles lie strictly between those in the circles.</source>
        <translation>Los números de una línea que une dos círculos vacíos son mayores que el de un círculo y menores que el del otro.</translation>
    </message>
    <message>
        <source>[the between line at %1]</source>
        <translation>[la línea intermedia de %1]</translation>
    </message>
    <message>
        <source>of [the between line at %1]</source>
        <translation>de [la línea intermedia de %1]</translation>
    </message>
    <message>
        <source>Lockout line</source>
        <translation>Línea de exclusión</translation>
    </message>
    <message>
        <source>Two diamonds differ by {half} or more, and the line that joins them has neither their digits nor any between them.</source>
        <translation>Los números de dos rombos difieren en {half} o más, y la línea que los une no tiene ni esos dos números ni los que quedan entre ellos.</translation>
    </message>
    <message>
        <source>Double arrow</source>
        <translation>Flecha doble</translation>
    </message>
    <message>
        <source>The digits on a line that joins two pink circles add up to the same as the circles do.</source>
        <translation>Los números de una línea que une dos círculos rosas suman lo mismo que los dos círculos.</translation>
    </message>
    <message>
        <source>Overlapping cage</source>
        <translation>Jaula superpuesta</translation>
    </message>
    <message>
        <source>Cage with no total</source>
        <translation>Jaula sin total</translation>
    </message>
    <message>
        <source>No digit repeats in a dotted cage, even if it has no number.</source>
        <translation>En una jaula punteada no se repite ningún número, aunque no tenga total.</translation>
    </message>
    <message>
        <source>Anti-knight</source>
        <translation>Anticaballo</translation>
    </message>
    <message>
        <source>Cells that are a chess knight&apos;s move apart hold different digits.</source>
        <translation>Dos casillas separadas por un salto de caballo de ajedrez tienen números distintos.</translation>
    </message>
    <message>
        <source>[a knight&apos;s move]</source>
        <translation>[un salto de caballo]</translation>
    </message>
    <message>
        <source>[a knight&apos;s move] away</source>
        <translation>a [un salto de caballo]</translation>
    </message>
    <message>
        <source>of [a knight&apos;s move]</source>
        <translation>de [un salto de caballo]</translation>
    </message>
    <message>
        <source>Anti-king</source>
        <translation>Antirrey</translation>
    </message>
    <message>
        <source>Cells that touch at a corner, a chess king&apos;s move apart, hold different digits.</source>
        <translation>Dos casillas que se tocan por una esquina, a un paso de rey de ajedrez, tienen números distintos.</translation>
    </message>
    <message>
        <source>[a king&apos;s move]</source>
        <translation>[un paso de rey]</translation>
    </message>
    <message>
        <source>[a king&apos;s move] away</source>
        <translation>a [un paso de rey]</translation>
    </message>
    <message>
        <source>of [a king&apos;s move]</source>
        <translation>de [un paso de rey]</translation>
    </message>
    <message>
        <source>Clone</source>
        <translation>Clon</translation>
    </message>
    <message>
        <source>Two shaded shapes with the same letter hold the same digits in the same places.</source>
        <translation>Dos figuras sombreadas con la misma letra tienen los mismos números en los mismos sitios.</translation>
    </message>
    <message>
        <source>Palindrome</source>
        <translation>Palíndromo</translation>
    </message>
    <message>
        <source>A plain grey line reads the same from either end.</source>
        <translation>Una línea gris sin marcas se lee igual desde ambos extremos.</translation>
    </message>
    <message>
        <source>Falling diagonal</source>
        <translation>Diagonal descendente</translation>
    </message>
    <message>
        <source>No digit repeats along the marked diagonal.</source>
        <translation>En la diagonal marcada no se repite ningún número.</translation>
    </message>
    <message>
        <source>Rising diagonal</source>
        <translation>Diagonal ascendente</translation>
    </message>
    <message>
        <source>White dot</source>
        <translation>Punto blanco</translation>
    </message>
    <message>
        <source>A white dot joins consecutive digits.</source>
        <translation>Un punto blanco une números consecutivos.</translation>
    </message>
    <message>
        <source>A white dot with a {number} joins digits that differ by {number}.</source>
        <translation>Un punto blanco con un {number} une números que difieren en {number}.</translation>
    </message>
    <message>
        <source>Black dot</source>
        <translation>Punto negro</translation>
    </message>
    <message>
        <source>A black dot joins a digit and its double.</source>
        <translation>Un punto negro une un número y su doble.</translation>
    </message>
    <message>
        <source>A black dot with a {number} joins digits of which one is {number} times the other.</source>
        <translation>Un punto negro con un {number} une dos números, uno {number} veces el otro.</translation>
    </message>
    <message>
        <source>X or V</source>
        <translation>X o V</translation>
    </message>
    <message>
        <source>An X joins digits that add up to 10, and a V digits that add up to 5.</source>
        <translation>Una X une números que suman 10, y una V, números que suman 5.</translation>
    </message>
    <message>
        <source>[the pair at %1]</source>
        <translation>[la pareja de %1]</translation>
    </message>
    <message>
        <source>in [the pair at %1]</source>
        <translation>en [la pareja de %1]</translation>
    </message>
    <message>
        <source>of [the pair at %1]</source>
        <translation>de [la pareja de %1]</translation>
    </message>
    <message>
        <source>Non-consecutive</source>
        <translation>No consecutivo</translation>
    </message>
    <message>
        <source>Cells that share a side cannot hold consecutive digits, unless a dot joins them.</source>
        <translation>Dos casillas con un lado en común no pueden tener números consecutivos, salvo que haya un punto entre ellas.</translation>
    </message>
    <message>
        <source>All black dots shown</source>
        <translation>Están todos los puntos negros</translation>
    </message>
    <message>
        <source>Where no dot joins two cells that share a side, they are not in the ratio of a black dot.</source>
        <translation>Si ningún punto une dos casillas con un lado en común, no guardan la proporción de un punto negro.</translation>
    </message>
    <message>
        <source>All X and V shown</source>
        <translation>Están todas las X y las V</translation>
    </message>
    <message>
        <source>Where no X or V joins two cells that share a side, they add up to neither 5 nor 10.</source>
        <translation>Si entre dos casillas con un lado en común no hay X ni V, no suman ni 5 ni 10.</translation>
    </message>
    <message>
        <source>Region-sum line</source>
        <translation>Línea de sumas iguales</translation>
    </message>
    <message>
        <source>The edges of the boxes cut a blue line into parts that all have the same total.</source>
        <translation>Los bordes de los bloques cortan una línea azul en tramos que suman todos lo mismo.</translation>
    </message>
    <message>
        <source>Zipper line</source>
        <translation>Cremallera</translation>
    </message>
    <message>
        <source>On a pink line, all pairs of digits equally far from its middle have the same total. If a cell is in the middle, it holds that total.</source>
        <translation>En una línea rosa, todas las parejas de números a la misma distancia del centro suman lo mismo. Si hay una casilla central, su número es esa suma.</translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation>Mínimo</translation>
    </message>
    <message>
        <source>A cell whose arrows point inwards is less than the cells that they come from.</source>
        <translation>Una casilla con flechas hacia dentro tiene un número menor que los de las casillas de donde vienen.</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>Máximo</translation>
    </message>
    <message>
        <source>A cell whose arrows point outwards is greater than the cells that they point at.</source>
        <translation>Una casilla con flechas hacia fuera tiene un número mayor que los de las casillas que señalan.</translation>
    </message>
    <message>
        <source>Row indexer</source>
        <translation>Índice de fila</translation>
    </message>
    <message>
        <source>Column indexer</source>
        <translation>Índice de columna</translation>
    </message>
    <message>
        <source>A red cell in column N names the column in which its row has the digit N.</source>
        <translation>Una casilla roja de la columna N indica en qué columna de su fila está el número N.</translation>
    </message>
    <message>
        <source>Box indexer</source>
        <translation>Índice de bloque</translation>
    </message>
    <message>
        <source>{in house}, the digits between the 1 and {the highest} add up to {number}.</source>
        <translation>{in house}, los números que hay entre el 1 y {the highest} suman {number}.</translation>
    </message>
    <message>
        <source>Little killer</source>
        <translation>Little killer</translation>
    </message>
    <message>
        <source>A number with a small arrow is the total of the diagonal that it points along, where digits may repeat.</source>
        <translation>Un número con una flecha pequeña es el total de la diagonal que señala, donde puede haber números repetidos.</translation>
    </message>
    <message>
        <source>[the diagonal from %1]</source>
        <translation>[la diagonal de %1]</translation>
    </message>
    <message>
        <source>on [the diagonal from %1]</source>
        <translation>en [la diagonal de %1]</translation>
    </message>
    <message>
        <source>of [the diagonal from %1]</source>
        <translation>de [la diagonal de %1]</translation>
    </message>
    <message>
        <source>Sandwich</source>
        <translation>Sándwich</translation>
    </message>
    <message>
        <source>A number beside a row or a column is the total of the digits that stand there between the 1 and {the highest}.</source>
        <translation>Un número junto a una fila o una columna es la suma de los que quedan en ella entre el 1 y {the highest}.</translation>
    </message>
    <message>
        <source>Odd</source>
        <translation>Impar</translation>
    </message>
    <message>
        <source>A grey circle holds an odd digit.</source>
        <translation>En un círculo gris va un número impar.</translation>
    </message>
    <message>
        <source>Even</source>
        <translation>Par</translation>
    </message>
    <message>
        <source>A grey square holds an even digit.</source>
        <translation>En un cuadrado gris va un número par.</translation>
    </message>
    <message>
        <source>Quadruple</source>
        <translation>Cuádruple</translation>
    </message>
    <message>
        <source>The digits in a circle are among the four cells around it.</source>
        <translation>Cada número de un círculo tiene que aparecer en alguna de las cuatro casillas que lo rodean.</translation>
    </message>
    <message>
        <source>Extra region</source>
        <translation>Región extra</translation>
    </message>
    <message>
        <source>No digit repeats among the cells that are shaded in one colour.</source>
        <translation>En las casillas sombreadas de un mismo color no se repite ningún número.</translation>
    </message>
    <message>
        <source>[the shaded region at %1]</source>
        <translation>[la región sombreada de %1]</translation>
    </message>
    <message>
        <source>in [the shaded region at %1]</source>
        <translation>en [la región sombreada de %1]</translation>
    </message>
    <message>
        <source>of [the shaded region at %1]</source>
        <translation>de [la región sombreada de %1]</translation>
    </message>
    <message>
        <source>Disjoint groups</source>
        <translation>Grupos disjuntos</translation>
    </message>
    <message>
        <source>Cells that have the same place in their boxes hold different digits.</source>
        <translation>Las casillas que ocupan el mismo lugar dentro de su bloque tienen números distintos.</translation>
    </message>
    <message>
        <source>[the same place in a box]</source>
        <translation>[el mismo lugar de un bloque]</translation>
    </message>
    <message>
        <source>in [the same place in a box]</source>
        <translation>en [el mismo lugar de un bloque]</translation>
    </message>
    <message>
        <source>of [the same place in a box]</source>
        <translation>del [mismo lugar de un bloque]</translation>
    </message>
    <message>
        <source>On the renban, {cells} hold consecutive digits, in any order.</source>
        <translation>En el renban, {cells} tienen números consecutivos, en cualquier orden.</translation>
    </message>
    <message>
        <source>On the nabner, no two of {cells} are the same or consecutive.</source>
        <translation>En el nabner, {cells} no pueden tener números iguales ni consecutivos.</translation>
    </message>
    <message>
        <source>Renban</source>
        <translation>Renban</translation>
    </message>
    <message>
        <source>A purple line holds consecutive digits, in any order and with no repeat.</source>
        <translation>Una línea morada tiene números consecutivos, en cualquier orden y sin repetir ninguno.</translation>
    </message>
    <message>
        <source>[the renban at %1]</source>
        <translation>[el renban de %1]</translation>
    </message>
    <message>
        <source>on [the renban at %1]</source>
        <translation>en [el renban de %1]</translation>
    </message>
    <message>
        <source>of [the renban at %1]</source>
        <translation>del [renban de %1]</translation>
    </message>
    <message>
        <source>Nabner</source>
        <translation>Nabner</translation>
    </message>
    <message>
        <source>No two digits anywhere on a yellow line are the same or consecutive.</source>
        <translation>En una línea amarilla no hay dos números iguales ni consecutivos, estén juntos o no.</translation>
    </message>
    <message>
        <source>[the nabner at %1]</source>
        <translation>[el nabner de %1]</translation>
    </message>
    <message>
        <source>on [the nabner at %1]</source>
        <translation>en [el nabner de %1]</translation>
    </message>
    <message>
        <source>of [the nabner at %1]</source>
        <translation>del [nabner de %1]</translation>
    </message>
    <message>
        <source>Digits grow along the thermometer, from {first} to {last}.</source>
        <translation>En el termómetro, los números crecen de {first} a {last}.</translation>
    </message>
    <message>
        <source>Digits never fall along the slow thermometer, from {first} to {last}.</source>
        <translation>En el termómetro lento, los números crecen o se repiten de {first} a {last}.</translation>
    </message>
    <message>
        <source>Thermometer</source>
        <translation>Termómetro</translation>
    </message>
    <message>
        <source>Digits grow along a thermometer, from its bulb to its tip.</source>
        <translation>En un termómetro, los números crecen del bulbo a la punta.</translation>
    </message>
    <message>
        <source>[the thermometer at %1]</source>
        <translation>[el termómetro de %1]</translation>
    </message>
    <message>
        <source>on [the thermometer at %1]</source>
        <translation>en [el termómetro de %1]</translation>
    </message>
    <message>
        <source>of [the thermometer at %1]</source>
        <translation>del [termómetro de %1]</translation>
    </message>
    <message>
        <source>Slow thermometer</source>
        <translation>Termómetro lento</translation>
    </message>
    <message>
        <source>Digits grow or stay the same along a hollow thermometer, from its bulb to its tip.</source>
        <translation>En un termómetro hueco, los números crecen o se repiten del bulbo a la punta.</translation>
    </message>
    <message>
        <source>Entropic line</source>
        <translation>Línea entrópica</translation>
    </message>
    <message>
        <source>Any three successive cells on a plain orange line hold a low digit, a middle one and a high one.</source>
        <translation>Tres casillas seguidas de una línea naranja sin número tienen siempre un número bajo, uno medio y uno alto.</translation>
    </message>
    <message>
        <source>Modular line</source>
        <translation>Línea modular</translation>
    </message>
    <message>
        <source>Any three successive cells on a teal line leave three different remainders when divided by 3.</source>
        <translation>En una línea turquesa, los números de tres casillas seguidas dejan siempre restos distintos al dividirlos entre 3.</translation>
    </message>
    <message>
        <source>German whisper</source>
        <translation>Susurro alemán</translation>
    </message>
    <message>
        <source>Neighbours along a green line differ by {number} or more.</source>
        <translation>En una línea verde, los números de dos casillas seguidas difieren en {number} o más.</translation>
    </message>
    <message>
        <source>Neighbours along an orange line marked {number} differ by {number} or more.</source>
        <translation>En una línea naranja marcada con un {number}, los números de dos casillas seguidas difieren en {number} o más.</translation>
    </message>
    <message>
        <source>A rule is broken in {cells}.</source>
        <translation>En {cells} se incumple una regla.</translation>
    </message>
    <message>
        <source>The rules that Pas a Pas has read do not give this puzzle just one solution. Its setter&apos;s text or drawings may state rules that have not been read.</source>
        <translation>Con las reglas que Pas a Pas ha leído, este sudoku no tiene solución única. Puede que el texto o los dibujos del autor indiquen más reglas.</translation>
    </message>
    <message numerus="yes">
        <source>This puzzle has %n rule(s) that Pas a Pas cannot read: %1.</source>
        <translation>
            <numerusform>Este sudoku tiene una regla que Pas a Pas no sabe leer: %1.</numerusform>
            <numerusform>Este sudoku tiene %n reglas que Pas a Pas no sabe leer: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Kropki dots</source>
        <translation>Puntos Kropki</translation>
    </message>
    <message>
        <source>XV</source>
        <translation>XV</translation>
    </message>
    <message>
        <source>Odd and even</source>
        <translation>Pares e impares</translation>
    </message>
    <message>
        <source>between [the circle at %1] and its arrow</source>
        <translation>entre [el círculo de %1] y su flecha</translation>
    </message>
    <message>
        <source>between a circle of [the line at %1] and the rest of it</source>
        <translation>entre un círculo de [la línea intermedia de %1] y el resto de la línea</translation>
    </message>
    <message>
        <source>The digits along an arrow from a pill of {number} cells add up to the number in the pill, read as text is: left to right, row by row.</source>
        <translation>Los números de una flecha que sale de un óvalo de {number} casillas suman el número del óvalo, leído como un texto: de izquierda a derecha y fila a fila.</translation>
    </message>
    <message>
        <source>A green cell in row N names the row in which its column has the digit N, counting rows from the top.</source>
        <translation>Una casilla verde de la fila N indica en qué fila de su columna está el número N. Las filas se cuentan desde arriba.</translation>
    </message>
    <message>
        <source>A blue cell at place N of its box names the place that holds the digit N, in reading order.</source>
        <translation>Una casilla azul en el lugar N de su bloque indica en qué lugar del bloque está el número N. Los lugares se cuentan en orden de lectura.</translation>
    </message>
    <message>
        <source>The arrow from {first} has just one cell, {second}: they are the same digit.</source>
        <translation>La flecha que sale de {first} solo tiene una casilla, {second}: las dos llevan el mismo número.</translation>
    </message>
    <message>
        <source>{cells} are clones: they are the same digit.</source>
        <translation>{cells} son clones: llevan el mismo número.</translation>
    </message>
    <message>
        <source>{cells} mirror each other on the palindrome: they are the same digit.</source>
        <translation>{cells} ocupan lugares simétricos del palíndromo: llevan el mismo número.</translation>
    </message>
    <message>
        <source>A white dot joins {cells}: they differ by {number}.</source>
        <translation>Un punto blanco une {cells}: sus números difieren en {number}.</translation>
    </message>
    <message>
        <source>A black dot joins {cells}: one is double the other.</source>
        <translation>Un punto negro une {cells}: una vale el doble que la otra.</translation>
    </message>
    <message>
        <source>A black dot joins {cells}: one is {number} times the other.</source>
        <translation>Un punto negro une {cells}: una vale {number} veces lo que la otra.</translation>
    </message>
    <message>
        <source>An X joins {cells}: they add up to 10.</source>
        <translation>Una X une {cells}: suman 10.</translation>
    </message>
    <message>
        <source>A V joins {cells}: they add up to 5.</source>
        <translation>Una V une {cells}: suman 5.</translation>
    </message>
    <message>
        <source>{cells} are side by side: they cannot be consecutive.</source>
        <translation>{cells} son vecinas: no pueden tener números consecutivos.</translation>
    </message>
    <message>
        <source>No dot joins {cells}: they are not in the ratio of a black dot.</source>
        <translation>Entre {cells} no hay ningún punto: no guardan la proporción de un punto negro.</translation>
    </message>
    <message>
        <source>No dot joins {cells}: neither is double the other.</source>
        <translation>Entre {cells} no hay ningún punto: una no puede valer el doble que la otra.</translation>
    </message>
    <message>
        <source>No X or V joins {cells}: they add up to neither 5 nor 10.</source>
        <translation>Entre {cells} no hay X ni V: no suman ni 5 ni 10.</translation>
    </message>
    <message>
        <source>The blue line has the same total in each box: its part in {left} makes as much as its part in {right}.</source>
        <translation>La línea azul suma lo mismo en cada bloque: el tramo de {left} vale tanto como el de {right}.</translation>
    </message>
    <message>
        <source>On the zipper, the pair {left} has the same total as the pair {right}.</source>
        <translation>En la cremallera, {left} suman lo mismo que {right}, porque son parejas simétricas.</translation>
    </message>
    <message>
        <source>{left} add up to the middle of the zipper, {right}.</source>
        <translation>{left} suman lo que vale el centro de la cremallera, {right}.</translation>
    </message>
    <message>
        <source>{first} is a maximum: it is greater than {second}.</source>
        <translation>{first} es un máximo: vale más que {second}.</translation>
    </message>
    <message>
        <source>{first} is a minimum: it is less than {second}.</source>
        <translation>{first} es un mínimo: vale menos que {second}.</translation>
    </message>
    <message>
        <source>{first}, in row {home} from the top, says which row of its column holds {the home}. {second} is in row {place}.</source>
        <translation>{first} está en la fila {home}, contando desde arriba, e indica en qué fila va {the home} de su columna. {second} está en la fila {place}.</translation>
    </message>
    <message>
        <source>{first}, in column {home}, says which column of its row holds {the home}.</source>
        <translation>{first} está en la columna {home} e indica en qué columna va {the home} de su fila.</translation>
    </message>
    <message>
        <source>{first} is cell {home} of its box, and says which cell there holds {the home}. {second} is cell {place}.</source>
        <translation>{first} es la casilla {home} de su bloque e indica en qué casilla del bloque va {the home}. {second} es la casilla {place}.</translation>
    </message>
    <message>
        <source>{cells} has a grey circle: it is odd.</source>
        <translation>{cells} tiene un círculo gris: lleva un número impar.</translation>
    </message>
    <message>
        <source>{cells} has a grey square: it is even.</source>
        <translation>{cells} tiene un cuadrado gris: lleva un número par.</translation>
    </message>
    <message>
        <source>The circle says that {cells} include {numbers}.</source>
        <translation>Según el círculo, {cells} tienen que incluir {numbers}.</translation>
    </message>
    <message>
        <source>{cells} are within two steps on the entropic line: they are not both low, both middle or both high.</source>
        <translation>{cells} están a dos pasos o menos en la línea entrópica: no pueden ser las dos bajas, las dos medias ni las dos altas.</translation>
    </message>
    <message>
        <source>{cells} are within two steps on the modular line: they leave different remainders by 3.</source>
        <translation>{cells} están a dos pasos o menos en la línea modular: sus números dejan restos distintos al dividirlos entre 3.</translation>
    </message>
    <message>
        <source>{cells} are three apart on the entropic line: they are both low, both middle or both high.</source>
        <translation>{cells} están a tres pasos en la línea entrópica: son las dos bajas, las dos medias o las dos altas.</translation>
    </message>
    <message>
        <source>{cells} are three apart on the modular line: they leave the same remainder by 3.</source>
        <translation>{cells} están a tres pasos en la línea modular: sus números dejan el mismo resto al dividirlos entre 3.</translation>
    </message>
    <message>
        <source>{cells} are neighbours on the whisper: they differ by {number} or more.</source>
        <translation>{cells} son vecinas en el susurro: difieren en {number} o más.</translation>
    </message>
    <message>
        <source>{the digit} twice</source>
        <extracomment>Items of a list.</extracomment>
        <translation>{the digit} dos veces</translation>
    </message>
    <message>
        <source>{the digit} {count} times</source>
        <translation>{the digit} {count} veces</translation>
    </message>
    <message>
        <source>{sum} adds up to {total}.</source>
        <translation>{sum} suma {total}.</translation>
    </message>
    <message>
        <source>{sum} adds up to {found}, and should add up to {total}.</source>
        <translation>{sum} suma {found} y debería sumar {total}.</translation>
    </message>
    <message>
        <source>Jigsaw regions</source>
        <translation>Regiones irregulares</translation>
    </message>
    <message>
        <source>Irregular regions take the place of the boxes.</source>
        <translation>Unas regiones irregulares hacen de bloques.</translation>
    </message>
    <message>
        <source>No cell can lie between them.</source>
        <translation>En medio no puede haber ninguna casilla.</translation>
    </message>
    <message>
        <source>The number of cells between them can only be {or counts}.</source>
        <translation>La cantidad de casillas entre ambos solo puede ser {or counts}.</translation>
    </message>
    <message>
        <source>The candidates shown put the 1 and {the highest} in {or cases}.</source>
        <translation>Con los candidatos que se ven, el 1 y {the highest} van en {or cases}.</translation>
    </message>
    <message>
        <source>The 1 and {the highest} are in {cases}.</source>
        <translation>El 1 y {the highest} están en {cases}.</translation>
    </message>
    <message>
        <source>If they are in {or cases}, then {then}.</source>
        <translation>Si van en {or cases}, entonces {then}.</translation>
    </message>
    <message>
        <source>With the candidates shown, {target} can only be made as {or cases}.</source>
        <translation>Con los candidatos que se ven, {target} solo se obtiene con {or cases}.</translation>
    </message>
    <message>
        <source>If it is {or cases}, then {then}.</source>
        <translation>Si es {or cases}, entonces {then}.</translation>
    </message>
    <message>
        <source>A digit in a ring says how many rings hold it: the different digits in the rings add up to the number of rings, {target}.</source>
        <translation>El número de un anillo dice cuántos anillos lo contienen: los números distintos de los anillos suman tanto como anillos hay, {target}.</translation>
    </message>
    <message>
        <source>Counting circle</source>
        <translation>Círculo contador</translation>
    </message>
    <message>
        <source>A digit in a teal ring says how many of the rings hold that digit.</source>
        <translation>El número de un anillo turquesa dice cuántos anillos contienen ese número.</translation>
    </message>
    <message>
        <source>The cages marked = have the same total: the one with {left} makes as much as the one with {right}.</source>
        <translation>Las jaulas marcadas con = tienen el mismo total: la que contiene {left} suma tanto como la que contiene {right}.</translation>
    </message>
    <message>
        <source>Cage of equal sum</source>
        <translation>Jaula de suma igual</translation>
    </message>
    <message>
        <source>All the cages marked = have the same total, and no digit repeats in one.</source>
        <translation>Todas las jaulas marcadas con = suman lo mismo, y dentro de cada una no se repite ningún número.</translation>
    </message>
    <message>
        <source>If {first} is {or cases}, then {then}.</source>
        <translation>Si {first} es {or cases}, entonces {then}.</translation>
    </message>
    <message>
        <source>{in house}, the signs make {first} greater than {right}.</source>
        <translation>{in house}, los signos hacen que {first} sea mayor que {right}.</translation>
    </message>
    <message>
        <source>{in house}, the signs make {first} less than {right}.</source>
        <translation>{in house}, los signos hacen que {first} sea menor que {right}.</translation>
    </message>
    <message>
        <source>The sign says that {first} is greater than {second}.</source>
        <translation>El signo dice que {first} es mayor que {second}.</translation>
    </message>
    <message>
        <source>Greater-than sign</source>
        <translation>Signo de desigualdad</translation>
    </message>
    <message>
        <source>A sign between two cells opens towards the greater digit.</source>
        <translation>Un signo entre dos casillas se abre hacia el número mayor.</translation>
    </message>
    <message>
        <source>{cells} are neighbours on the parity line: one is odd and the other even.</source>
        <translation>{cells} son vecinas en la línea de paridad: una es impar y la otra, par.</translation>
    </message>
    <message>
        <source>Parity line</source>
        <translation>Línea de paridad</translation>
    </message>
    <message>
        <source>Odd and even digits take turns along a hollow pink line.</source>
        <translation>A lo largo de una línea rosa hueca se alternan los números impares y los pares.</translation>
    </message>
    <message>
        <source>The digits of the cage at {first} multiply to {number}.</source>
        <translation>El producto de los números de la jaula de {first} es {number}.</translation>
    </message>
    <message>
        <source>Product cage</source>
        <translation>Jaula de producto</translation>
    </message>
    <message>
        <source>If those seen are {or cases}, then {then}.</source>
        <translation>Si se ven {or cases}, entonces {then}.</translation>
    </message>
    <message>
        <source>With the candidates shown, those seen can only be {or cases}.</source>
        <translation>Con estos candidatos, los edificios visibles solo pueden ser {or cases}.</translation>
    </message>
    <message>
        <source>Only one building {of house} is seen from the end at {first}.</source>
        <translation>Desde el extremo de {first} solo se ve un edificio {of house}.</translation>
    </message>
    <message>
        <source>Exactly {number} buildings {of house} are seen from the end at {first}.</source>
        <translation>Desde el extremo de {first} se ven exactamente {number} edificios {of house}.</translation>
    </message>
    <message>
        <source>Skyscraper clue</source>
        <translation>Rascacielos</translation>
    </message>
    <message>
        <source>Digits are the heights of buildings. A number in a square beside a row or a column says how many are seen from there: each hides the lower ones behind it.</source>
        <translation>Los números son alturas de edificios. Un cuadrado junto a una fila o una columna dice cuántos se ven desde ahí: cada uno tapa los más bajos que tiene detrás.</translation>
    </message>
    <message>
        <source>If the whole line makes {or cases}, then {then}.</source>
        <translation>Si toda la línea suma {or cases}, entonces {then}.</translation>
    </message>
    <message>
        <source>If it ends at {or cases}, then {then}.</source>
        <translation>Si el tramo acaba en {or cases}, entonces {then}.</translation>
    </message>
    <message>
        <source>On the ten line, a run that adds up to 10 starts at {first}.</source>
        <translation>En la línea de decenas, un tramo que suma 10 empieza en {first}.</translation>
    </message>
    <message>
        <source>Counting along the ten line from {first}, some run brings the total to just {target}, unless the whole line makes less.</source>
        <translation>Si sumamos la línea de decenas desde {first}, al final de algún tramo el total es exactamente {target}, salvo que toda la línea sume menos.</translation>
    </message>
    <message>
        <source>The ten line from {first} to {last} adds up to a multiple of 10.</source>
        <translation>La línea de decenas que va de {first} a {last} suma un múltiplo de 10.</translation>
    </message>
    <message>
        <source>Ten line</source>
        <translation>Línea de decenas</translation>
    </message>
    <message>
        <source>A thin line marked 10 splits into runs of cells that each add up to 10. Digits may repeat on it.</source>
        <translation>Una línea fina marcada con un 10 se divide en tramos que suman 10 cada uno. Los números pueden repetirse en ella.</translation>
    </message>
    <message>
        <source>With different digits, that total allows {first} to be only {or counts}.</source>
        <translation>Con números distintos, ese total solo permite que {first} sea {or counts}.</translation>
    </message>
    <message>
        <source>{first} is {cases}.</source>
        <translation>{first} es {cases}.</translation>
    </message>
    <message>
        <source>{in house}, {first} says how many cells from that end add up to {number}.</source>
        <translation>{first} dice cuántas casillas {of house}, desde ese extremo, suman {number}.</translation>
    </message>
    <message>
        <source>X-sum</source>
        <translation>Suma X</translation>
    </message>
    <message>
        <source>A circled number beside a row or a column is the total of its first few digits from that end. The very first says how many, counting itself.</source>
        <translation>Un círculo junto a una fila o una columna indica la suma de los primeros números desde ese extremo. El primero de todos dice cuántos son, él incluido.</translation>
    </message>
    <message>
        <source>With the candidates shown, those digits can only be {or cases}.</source>
        <translation>Con los candidatos que se muestran, esos números solo pueden ser {or cases}.</translation>
    </message>
    <message>
        <source>A cage marked × is no sum: its digits multiply to its number. They may repeat where the other rules allow it.</source>
        <translation>Una jaula marcada con × no es una suma: el total es el producto de sus números. Pueden repetirse si las demás reglas lo permiten.</translation>
    </message>
    <message>
        <source>The digits on the line lie strictly between those at its two ends.</source>
        <translation>Los números de la línea quedan estrictamente entre los de sus dos extremos.</translation>
    </message>
    <message>
        <source>The two ends differ by {half} or more, and the line has neither their digits nor any between them.</source>
        <translation>Los números de los dos extremos difieren en {half} o más, y la línea no tiene ni esos dos números ni los que quedan entre ellos.</translation>
    </message>
    <message>
        <source>The digits on the line add up to the same as its two ends do.</source>
        <translation>Los números de la línea suman lo mismo que los de sus dos extremos.</translation>
    </message>
    <message>
        <source>Sum with repeats</source>
        <translation>Suma con repeticiones</translation>
    </message>
    <message>
        <source>The digits of a cage marked + add up to its number. They may repeat where the other rules allow it.</source>
        <translation>Los números de una jaula marcada con + suman el total indicado. Pueden repetirse si las demás reglas lo permiten.</translation>
    </message>
    <message>
        <source>The digits of each such group add up to its total. They may repeat where the other rules allow it.</source>
        <translation>Los números de cada uno de estos conjuntos de casillas suman su total. Pueden repetirse si las demás reglas lo permiten.</translation>
    </message>
    <message>
        <source>[the sum at %1]</source>
        <translation>[la suma de %1]</translation>
    </message>
    <message>
        <source>in [the sum at %1]</source>
        <translation>en [la suma de %1]</translation>
    </message>
    <message>
        <source>of [the sum at %1]</source>
        <translation>de [la suma de %1]</translation>
    </message>
    <message>
        <source>The digits in {cells} add up to {number}.</source>
        <translation>Los números de {cells} suman {number}.</translation>
    </message>
    <message>
        <source>The two shapes hold the same digits in the same places.</source>
        <translation>Las dos formas tienen los mismos números en los mismos lugares.</translation>
    </message>
    <message>
        <source>The line reads the same from either end.</source>
        <translation>La línea se lee igual desde los dos extremos.</translation>
    </message>
    <message>
        <source>A digit in a circle says how many of the circles hold that digit.</source>
        <translation>El número de un círculo dice cuántos círculos contienen ese número.</translation>
    </message>
    <message>
        <source>The digits on either side of the dot differ by {number}.</source>
        <translation>Los números a uno y otro lado del punto difieren en {number}.</translation>
    </message>
    <message>
        <source>The edges of the boxes cut the line into parts that all have the same total.</source>
        <translation>Los bordes de los bloques cortan la línea en tramos que suman todos lo mismo.</translation>
    </message>
    <message>
        <source>All these cages have the same total, and no digit repeats in one.</source>
        <translation>Todas estas jaulas suman lo mismo, y dentro de cada una no se repite ningún número.</translation>
    </message>
    <message>
        <source>All pairs of digits equally far from the middle of the line have the same total. If a cell is in the middle, it holds that total.</source>
        <translation>Todas las parejas de números a la misma distancia del centro de la línea suman lo mismo. Si hay una casilla central, su número es esa suma.</translation>
    </message>
    <message>
        <source>The marked cell is less than the unmarked cells beside it.</source>
        <translation>La casilla marcada es menor que sus vecinas sin marcar.</translation>
    </message>
    <message>
        <source>The marked cell is greater than the unmarked cells beside it.</source>
        <translation>La casilla marcada es mayor que sus vecinas sin marcar.</translation>
    </message>
    <message>
        <source>Such a cell in row N names the row in which its column has the digit N, counting rows from the top.</source>
        <translation>Una de estas casillas de la fila N indica en qué fila de su columna está el número N. Las filas se cuentan desde arriba.</translation>
    </message>
    <message>
        <source>Such a cell in column N names the column in which its row has the digit N.</source>
        <translation>Una de estas casillas de la columna N indica en qué columna de su fila está el número N.</translation>
    </message>
    <message>
        <source>{first} says at which place from that end the clue&apos;s {number} stands, and it is itself at the first.</source>
        <translation>{first} dice en qué posición, desde ese extremo, está el número indicado, {number}, y ella misma ocupa la primera.</translation>
    </message>
    <message>
        <source>{first} says at which place from that end the clue&apos;s {number} stands. {second} is at place {place}.</source>
        <translation>{first} dice en qué posición, desde ese extremo, está el número indicado, {number}. {second} ocupa la posición {place}.</translation>
    </message>
    <message>
        <source>Numbered room</source>
        <translation>Habitación numerada</translation>
    </message>
    <message>
        <source>A digit in a diamond beside a row or a column stands there at the place, from that end, that the first digit names.</source>
        <translation>El número de un rombo junto a una fila o una columna va en ella en la posición, desde ese extremo, que indica el primer número.</translation>
    </message>
    <message>
        <source>A digit beside a row or a column stands there at the place, from that end, that the first digit names.</source>
        <translation>Un número junto a una fila o una columna va en ella en la posición, desde ese extremo, que indica el primer número.</translation>
    </message>
    <message>
        <source>The marked cell holds an odd digit.</source>
        <translation>La casilla marcada contiene un número impar.</translation>
    </message>
    <message>
        <source>The marked cell holds an even digit.</source>
        <translation>La casilla marcada contiene un número par.</translation>
    </message>
    <message>
        <source>Odd and even digits take turns along the line.</source>
        <translation>A lo largo de la línea se alternan los números impares y los pares.</translation>
    </message>
    <message>
        <source>The digits of the cage multiply to its number.</source>
        <translation>El total de la jaula es el producto de sus números.</translation>
    </message>
    <message>
        <source>No digit repeats among the marked cells.</source>
        <translation>En las casillas marcadas no se repite ningún número.</translation>
    </message>
    <message>
        <source>No two digits anywhere on the line are the same or consecutive.</source>
        <translation>En la línea no hay dos números iguales ni consecutivos, estén juntos o no.</translation>
    </message>
    <message>
        <source>With the candidates shown, it can only be {or cases}.</source>
        <translation>Con los candidatos que se ven, solo puede ser {or cases}.</translation>
    </message>
    <message>
        <source>Here it is {cases}.</source>
        <translation>Aquí es {cases}.</translation>
    </message>
    <message>
        <source>If the difference is {or cases}, then {then}.</source>
        <translation>Si la diferencia es {or cases}, {then}.</translation>
    </message>
    <message>
        <source>All neighbours on the line through {first} have the same difference.</source>
        <translation>Todas las casillas vecinas de la línea que pasa por {first} tienen la misma diferencia.</translation>
    </message>
    <message>
        <source>Same-difference line</source>
        <translation>Línea de diferencia constante</translation>
    </message>
    <message>
        <source>All neighbours along a hollow teal line differ by the same amount. Each line has its own.</source>
        <translation>A lo largo de una línea turquesa hueca, los números vecinos tienen siempre la misma diferencia. Cada línea tiene la suya.</translation>
    </message>
    <message>
        <source>All neighbours along the line differ by the same amount. Each line has its own.</source>
        <translation>A lo largo de la línea, los números vecinos tienen siempre la misma diferencia. Cada línea tiene la suya.</translation>
    </message>
    <message>
        <source>Digits are the heights of buildings. A number beside a row or a column says how many are seen from there: each hides the lower ones behind it.</source>
        <translation>Los números son alturas de edificios. Un número junto a una fila o una columna dice cuántos se ven desde ahí: cada uno tapa los más bajos que tiene detrás.</translation>
    </message>
    <message>
        <source>The line splits into runs of cells that each add up to 10.</source>
        <translation>La línea se divide en tramos de casillas que suman 10 cada uno.</translation>
    </message>
    <message>
        <source>Digits grow or stay the same along a thermometer, from its bulb to its tip.</source>
        <translation>A lo largo de un termómetro, del bulbo a la punta, los números crecen o se mantienen.</translation>
    </message>
    <message>
        <source>Any three successive cells on the line hold a low digit, a middle one and a high one.</source>
        <translation>Tres casillas seguidas de la línea tienen siempre un número bajo, uno medio y uno alto.</translation>
    </message>
    <message>
        <source>Any three successive cells on the line leave three different remainders when divided by 3.</source>
        <translation>Los números de tres casillas seguidas de la línea dejan siempre restos distintos al dividirlos entre 3.</translation>
    </message>
    <message>
        <source>Neighbours along the line differ by {number} or more.</source>
        <translation>A lo largo de la línea, los números vecinos difieren en {number} o más.</translation>
    </message>
    <message>
        <source>A number beside a row or a column is the total of its first few digits from that end. The very first says how many, counting itself.</source>
        <translation>Un número junto a una fila o una columna indica la suma de los primeros números desde ese extremo. El primero de todos dice cuántos son, él incluido.</translation>
    </message>
    <message>
        <source>A dot joins {cells}: they differ by {number}.</source>
        <translation>Un punto une {cells}: difieren en {number}.</translation>
    </message>
    <message>
        <source>A dot joins {cells}: one is double the other.</source>
        <translation>Un punto une {cells}: una es el doble de la otra.</translation>
    </message>
    <message>
        <source>A dot joins {cells}: one is {number} times the other.</source>
        <translation>Un punto une {cells}: una es {number} veces la otra.</translation>
    </message>
    <message>
        <source>The digits on either side of the dot are in the ratio 1:{number}.</source>
        <translation>Los números a uno y otro lado del punto están en la proporción 1:{number}.</translation>
    </message>
    <message>
        <source>The line has the same total in each box: its part in {left} makes as much as its part in {right}.</source>
        <translation>La línea suma lo mismo en cada bloque: el tramo de {left} suma tanto como el de {right}.</translation>
    </message>
    <message>
        <source>The cages have the same total: the one with {left} makes as much as the one with {right}.</source>
        <translation>Las jaulas tienen el mismo total: la que contiene {left} suma tanto como la que contiene {right}.</translation>
    </message>
    <message>
        <source>{cells} is marked as odd.</source>
        <translation>{cells} tiene la marca de los impares.</translation>
    </message>
    <message>
        <source>{cells} is marked as even.</source>
        <translation>{cells} tiene la marca de los pares.</translation>
    </message>
    <message>
        <source>The arrow from {first} goes on to {second}, which cannot be more than its circle.</source>
        <translation>La flecha de {first} sigue por {second}, que no puede ser mayor que el círculo.</translation>
    </message>
    <message>
        <source>The arrow from {first} has {second}, and each of its other cells in view adds at least 1.</source>
        <translation>La flecha de {first} pasa por {second}, y cada una de sus otras casillas a la vista suma al menos 1.</translation>
    </message>
    <message>
        <source>A digit in a circle says how many circles hold it: the different digits in the circles add up to the number of circles, {target}.</source>
        <translation>Un número dentro de un círculo dice cuántos círculos lo tienen: los distintos números de los círculos suman la cantidad de círculos, {target}.</translation>
    </message>
    <message>
        <source>Each one holds consecutive digits, in any order and with no repeat.</source>
        <translation>Cada una tiene números consecutivos, en cualquier orden y sin repetir ninguno.</translation>
    </message>
    <message>
        <source>Pas a Pas cannot read the rules of this board: it is not one square grid with the same digits, from 1 up, in every row and column.</source>
        <translation>Pas a Pas no puede leer las reglas de este tablero: no es una sola cuadrícula cuadrada con los mismos números, a partir del 1, en cada fila y en cada columna.</translation>
    </message>
</context>
<context>
    <name>LessonList</name>
    <message>
        <source>✓ Finished</source>
        <translation>✓ Terminada</translation>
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
        <translation>Las reglas y los nombres</translation>
    </message>
    <message>
        <source>Cross-hatching</source>
        <translation>Rastreo</translation>
    </message>
    <message>
        <source>A digit that is already in a [row|row] or a [column|column] cannot go anywhere else in it. Cross those lines out, and a [box|box] that lacks the digit may be left with just one free cell.</source>
        <translation>Un número que ya está en una [row|fila] o en una [column|columna] no puede repetirse en ella. Tacha esas líneas: puede que en un [box|bloque] donde falte ese número quede una sola casilla libre.</translation>
    </message>
    <message>
        <source>Start with a digit that is on the board many times, and go through the boxes that still lack it. When it gives no more, take the next digit. If a house has only one empty cell, fill that first.</source>
        <translation>Empieza por un número que salga mucho en la cuadrícula y repasa los bloques donde aún falta. Cuando no dé más de sí, pasa al siguiente. Si a un grupo solo le queda una casilla vacía, rellénala primero.</translation>
    </message>
    <message>
        <source>The basic filler</source>
        <translation>El relleno básico</translation>
    </message>
    <message>
        <source>Look for an empty cell whose row, column and box are all well filled. Count from 1 to 9, and skip each digit that the cell can see. If just one is left, write it.</source>
        <translation>Busca una casilla vacía que tenga la fila, la columna y el bloque bastante llenos. Cuenta del 1 al 9 saltándote los números que ve la casilla. Si solo queda uno, escríbelo.</translation>
    </message>
    <message>
        <source>The deep filler</source>
        <translation>El relleno profundo</translation>
    </message>
    <message>
        <source>Take a row or a column with few empty cells, and list the digits that it lacks. Try each of them in every empty cell. One that is blocked everywhere but once has found its place.</source>
        <translation>Elige una fila o una columna con pocas casillas vacías y mira qué números le faltan. Pruébalos uno por uno en cada casilla vacía. Si uno está bloqueado en todas menos una, ese es su sitio.</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>When no digit leaps out, write down what could still go in each cell. Those digits are its candidates, and the small figures are your notes. Every harder technique is a way to cross some of them out.</source>
        <translation>Cuando ningún número salte a la vista, apunta qué puede ir aún en cada casilla. Esos números son sus candidatos, y las cifras pequeñas, tus notas. Todas las técnicas más difíciles sirven para tachar candidatos.</translation>
    </message>
    <message>
        <source>The candidates of a cell are the digits that it cannot see in its [row|row], its [column|column] or its [box|box]. In a game, the Note tool jots them, and Fill in notes writes them all for you.</source>
        <translation>Los candidatos de una casilla son los números que no ve en su [row|fila], en su [column|columna] ni en su [box|bloque]. En una partida, puedes apuntarlos con la herramienta «Anotar» o escribirlos todos de golpe con «Rellenar las notas».</translation>
    </message>
    <message>
        <source>Backtracking</source>
        <translation>Vuelta atrás</translation>
    </message>
    <message>
        <source>Locked digits</source>
        <translation>Números bloqueados</translation>
    </message>
    <message>
        <source>You need not know where a digit goes to learn from it. If all its places in one house also lie in a second house, the second gets that digit there, and nowhere else.</source>
        <translation>No hace falta saber dónde va un número para sacarle partido. Si todos sus sitios en un grupo pertenecen también a otro, en ese otro grupo el número irá ahí y en ningún sitio más.</translation>
    </message>
    <message>
        <source>Take one digit at a time, and look at where a box crosses a row or a column. Two or three places in a line, with none in the rest of the box or none in the rest of the line, are what you want.</source>
        <translation>Mira los números de uno en uno allí donde un bloque se cruza con una fila o una columna. Busca dos o tres sitios alineados que sean los únicos del bloque o los únicos de la línea.</translation>
    </message>
    <message>
        <source>Naked sets</source>
        <translation>Conjuntos desnudos</translation>
    </message>
    <message>
        <source>If some cells of a house have only as many candidates between them as there are cells, they will use those digits up. No other cell of the house can have any of them.</source>
        <translation>Si varias casillas de un grupo reúnen solo tantos candidatos como casillas son, agotarán esos números. Ninguno podrá ir en otra casilla del grupo.</translation>
    </message>
    <message>
        <source>Hidden sets</source>
        <translation>Conjuntos ocultos</translation>
    </message>
    <message>
        <source>If some digits of a house fit only as many cells as there are digits, they will fill those cells. No other digit can go in any of them.</source>
        <translation>Si varios números solo caben en otras tantas casillas de un grupo, las llenarán. En ellas no puede ir ningún otro número.</translation>
    </message>
    <message>
        <source>In one house, count the places left for each digit. Digits with two or three places, all in the same cells, make the set, however many other notes hide them.</source>
        <translation>Cuenta los sitios que le quedan a cada número en un grupo. Los que tienen dos o tres, todos en las mismas casillas, forman el conjunto, por muchas notas que los oculten.</translation>
    </message>
    <message>
        <source>Killer sums</source>
        <translation>Las sumas del killer</translation>
    </message>
    <message>
        <source>In a killer sudoku, the digits of each dotted cage are all different and add up to its number. That number often says which digits they are, long before you know their order.</source>
        <translation>En un sudoku killer, los números de cada jaula punteada son todos distintos y suman el total indicado. A menudo ese total dice qué números son, mucho antes de que sepas su orden.</translation>
    </message>
    <message>
        <source>Begin with small cages and with very low or very high sums: two cells that make 3 can only be 1 and 2. Then look for a house that its cages cover but for a cell or two.</source>
        <translation>Empieza por las jaulas pequeñas y por las sumas muy bajas o muy altas: dos casillas que suman 3 solo pueden ser 1 y 2. Después busca un grupo que las jaulas cubran del todo salvo una o dos casillas.</translation>
    </message>
    <message>
        <source>Fish</source>
        <translation>Peces</translation>
    </message>
    <message>
        <source>Look at one digit only. Find the rows, or the columns, in which it has just two or three places, and see whether those places line up.</source>
        <translation>Mira un solo número. Busca las filas (o las columnas) donde solo tiene dos o tres sitios y comprueba si quedan alineados.</translation>
    </message>
    <message>
        <source>Two strong links</source>
        <translation>Dos enlaces fuertes</translation>
    </message>
    <message>
        <source>If a digit has two places in a house, one of them is true: that is a strong link. Take two such links with an end of one seeing an end of the other. Those ends cannot both be true, so one of the far ends is, and a cell that sees both far ends cannot hold the digit.</source>
        <translation>Si un número solo tiene dos sitios en un grupo, va en uno de ellos: eso es un enlace fuerte. Busca dos enlaces así en los que un extremo de uno vea un extremo del otro. Como el número no puede estar en esos dos a la vez, está en alguno de los otros dos extremos, y una casilla que vea ambos no puede tenerlo.</translation>
    </message>
    <message>
        <source>Look at one digit only, and find the houses in which it has just two places. Try them in pairs, looking for two ends that share a house.</source>
        <translation>Mira un solo número y busca los grupos donde solo tiene dos sitios. Pruébalos de dos en dos hasta dar con dos extremos que compartan grupo.</translation>
    </message>
    <message>
        <source>Wings</source>
        <translation>Alas</translation>
    </message>
    <message>
        <source>A cell with two candidates must be one or the other. A wing joins a few such cells so that, whichever way they go, one of two of them holds a certain digit. A cell that sees both cannot hold it.</source>
        <translation>Una casilla con dos candidatos debe ser uno u otro. Un ala une varias casillas así de modo que, pase lo que pase, un número concreto esté en una casilla o en otra. La que vea ambas no puede tenerlo.</translation>
    </message>
    <message>
        <source>Look only at the cells with two candidates; in a game, T shows them. Find two that share a digit but no house, and then look for what ties them together.</source>
        <translation>Mira solo las casillas con dos candidatos; en una partida, la tecla T las muestra. Encuentra dos que compartan un número pero ningún grupo y busca qué las une.</translation>
    </message>
    <message>
        <source>Finned fish</source>
        <translation>Peces con aleta</translation>
    </message>
    <message>
        <source>A fish can be spoilt by a place or two too many, called its fins. Either a fin is true, or none is and the fish is whole. A candidate that would go in both cases can go now.</source>
        <translation>A un pez le pueden sobrar uno o dos sitios, llamados aletas. O bien el número está en una aleta, o bien no está en ninguna y el pez funciona. Un candidato que caiga en ambos casos se puede descartar.</translation>
    </message>
    <message>
        <source>When a fish almost works, see whether the spare places all lie in one box. What it can rule out is in that same box.</source>
        <translation>Si un pez casi funciona, mira si los sitios que sobran están todos en un mismo bloque. Lo que se pueda descartar estará en ese bloque.</translation>
    </message>
    <message>
        <source>One solution only</source>
        <translation>Una sola solución</translation>
    </message>
    <message>
        <source>Take four cells in two rows, two columns and two boxes. If they ended up with just two digits, and none was a given, the digits could be swapped to make a second solution. A proper puzzle has only one, so whatever would lead there is false.</source>
        <translation>Fíjate en cuatro casillas que ocupen dos filas, dos columnas y dos bloques. Si acabaran con solo dos números y ninguno fuera inicial, se podrían intercambiar y habría otra solución. Un sudoku bien hecho solo tiene una, luego todo lo que lleve a eso es falso.</translation>
    </message>
    <message>
        <source>Look for the same two candidates in the corners of a rectangle that spans two boxes. Then ask what must happen so that some corner holds another digit.</source>
        <translation>Busca los mismos dos candidatos en las esquinas de un rectángulo que ocupe dos bloques. Después pregúntate qué tiene que pasar para que alguna esquina tenga otro número.</translation>
    </message>
    <message>
        <source>Colouring</source>
        <translation>Coloreado</translation>
    </message>
    <message>
        <source>Where a digit has two places in a house, one is true and the other false. Paint them in two colours, and carry on through every such pair. One whole colour is true, so a cell that sees both colours cannot hold the digit, and a colour that meets itself in a house is false.</source>
        <translation>Si un número solo tiene dos sitios en un grupo, uno es cierto y el otro, falso. Píntalos de dos colores y sigue con todas las parejas así. Un color es cierto en todas sus casillas: la que vea los dos colores no puede tener el número, y un color que se repita en un grupo es falso.</translation>
    </message>
    <message>
        <source>Choose a digit that has just two places in many houses, and paint from any of them. In a game, C gives you the colours.</source>
        <translation>Elige un número que solo tenga dos sitios en muchos grupos y empieza a pintar por cualquiera. En una partida, la tecla C te da los colores.</translation>
    </message>
    <message>
        <source>Chains</source>
        <translation>Cadenas</translation>
    </message>
    <message>
        <source>Suppose that a candidate is false. That may force another to be true, which makes a third false, and so on. If the chain ends in a true one, then either its first or its last candidate is true, and whatever clashes with both can go.</source>
        <translation>Supón que un candidato es falso. Eso puede obligar a otro a ser cierto, lo que hace falso un tercero, y así sucesivamente. Si la cadena acaba en uno cierto, el primero o el último tiene que serlo, y se puede descartar todo lo que choque con ambos.</translation>
    </message>
    <message>
        <source>Chains are built from cells with two candidates and from digits with two places in a house. Start at one of those, say false, true, false, true as you go, and at each true ask what both ends see.</source>
        <translation>Las cadenas se hacen con casillas de dos candidatos y con números que tienen dos sitios en un grupo. Empieza por uno, ve diciendo «falso, cierto, falso, cierto» y, en cada «cierto», mira qué ven los dos extremos.</translation>
    </message>
    <message>
        <source>Almost locked sets</source>
        <translation>Conjuntos casi cerrados</translation>
    </message>
    <message>
        <source>Cells of one house with just one candidate more than there are cells are an almost locked set, or ALS. Take any one digit away, and they must hold all the others. So the whole set acts like one cell with two candidates.</source>
        <translation>Si unas casillas de un grupo reúnen justo un candidato más que casillas son, forman un conjunto casi cerrado, o ALS. Si pierden un número cualquiera, deben tener todos los demás. Así, el conjunto actúa como una sola casilla con dos candidatos.</translation>
    </message>
    <message>
        <source>Start with small ones, such as two cells with three digits. Look for two sets that have a digit which cannot be in both, because all its places in one see all its places in the other.</source>
        <translation>Empieza por los pequeños, como dos casillas con tres números. Busca dos conjuntos con un número que no pueda estar en ambos, porque todos sus sitios en uno ven todos sus sitios en el otro.</translation>
    </message>
    <message>
        <source>Forcing chains and nets</source>
        <translation>Cadenas y redes forzadas</translation>
    </message>
    <message>
        <source>When no pattern helps, suppose a candidate and follow it with the fillers, in your head or on the board. If it leads to a dead end, it is false.</source>
        <translation>Si no sirve ningún patrón, supón un candidato y sigue con los rellenos, de cabeza o en la cuadrícula. Si lleva a un callejón sin salida, es falso.</translation>
    </message>
    <message>
        <source>Choose a candidate that would decide several cells at once. In a game, B sets a bookmark, so that you can try it out and come back.</source>
        <translation>Elige un candidato que decida varias casillas de golpe. En una partida, la tecla B pone un marcador: así puedes probar y volver atrás.</translation>
    </message>
    <message>
        <source>Why 17 givens</source>
        <translation>Por qué 17 números iniciales</translation>
    </message>
    <message>
        <source>The plainest case of all is a house with one empty cell, which takes the digit that is missing.</source>
        <translation>El caso más sencillo de todos es un grupo con una sola casilla vacía, donde va el número que le falta.</translation>
    </message>
    <message>
        <source>In pointing, the first house is a box, and the digit goes from the rest of a line.</source>
        <translation>En la técnica «de bloque a línea», el primer grupo es un bloque y el número se descarta del resto de una línea.</translation>
    </message>
    <message>
        <source>In claiming, the first house is a line, and the digit goes from the rest of a box.</source>
        <translation>En la técnica «de línea a bloque», el primer grupo es una línea y el número se descarta del resto de un bloque.</translation>
    </message>
    <message>
        <source>A pair is two cells and two digits.</source>
        <translation>Una pareja son dos casillas y dos números.</translation>
    </message>
    <message>
        <source>A triple is three cells and three digits.</source>
        <translation>Un trío son tres casillas y tres números.</translation>
    </message>
    <message>
        <source>A quad is four cells and four digits.</source>
        <translation>Un cuarteto son cuatro casillas y cuatro números.</translation>
    </message>
    <message>
        <source>A digit that is in none of the combinations that make the sum can be ruled out of the cage.</source>
        <translation>Un número que no está en ninguna de las combinaciones que dan la suma se puede descartar de la jaula.</translation>
    </message>
    <message>
        <source>A digit that is in every combination must be in the cage, and so not in a cell that sees all its places there.</source>
        <translation>Un número que sale en todas las combinaciones tiene que estar en la jaula; por tanto, no puede ir en una casilla que vea todos sus sitios en ella.</translation>
    </message>
    <message>
        <source>The digits of a house always add up to the same total. Take away its cages, and you have the sum of the cells left over.</source>
        <translation>Los números de un grupo siempre suman lo mismo. Resta sus jaulas y tendrás la suma de las casillas que sobran.</translation>
    </message>
    <message>
        <source>An X-Wing has two rows and two columns.</source>
        <translation>Un X-Wing tiene dos filas y dos columnas.</translation>
    </message>
    <message>
        <source>A Swordfish has three rows and three columns.</source>
        <translation>Un Swordfish tiene tres filas y tres columnas.</translation>
    </message>
    <message>
        <source>A Jellyfish has four rows and four columns.</source>
        <translation>Un Jellyfish tiene cuatro filas y cuatro columnas.</translation>
    </message>
    <message>
        <source>In a skyscraper, the links are two rows or two columns.</source>
        <translation>En un rascacielos, los enlaces son dos filas o dos columnas.</translation>
    </message>
    <message>
        <source>In a kite, they are a row and a column that meet in a box.</source>
        <translation>En una cometa, son una fila y una columna que se encuentran en un bloque.</translation>
    </message>
    <message>
        <source>In a turbot fish, they may be any two houses.</source>
        <translation>En un Turbot Fish, pueden ser dos grupos cualesquiera.</translation>
    </message>
    <message>
        <source>In an empty rectangle, one link is a box whose places all lie in one row and one column.</source>
        <translation>En un rectángulo vacío, uno de los enlaces es un bloque con todos los sitios en una fila y una columna.</translation>
    </message>
    <message>
        <source>In an XY-Wing, a third cell with two candidates sees them both, and shares a different digit with each.</source>
        <translation>En un XY-Wing, una tercera casilla con dos candidatos ve ambas y comparte un número distinto con cada una.</translation>
    </message>
    <message>
        <source>In an XYZ-Wing, the cell between them can hold that digit too, so the cell that loses it must see all three.</source>
        <translation>En un XYZ-Wing, la casilla del medio también puede tener ese número; por eso, la que lo pierde debe ver las tres.</translation>
    </message>
    <message>
        <source>In a W-Wing, the two cells have the same candidates, and a house ties them through one of those digits.</source>
        <translation>En un W-Wing, las dos casillas tienen los mismos candidatos y un grupo las une por uno de esos números.</translation>
    </message>
    <message>
        <source>In a remote pair, a run of cells with the same two candidates takes them by turns, so it works for both digits.</source>
        <translation>En una pareja remota, dos candidatos se alternan en una serie de casillas que solo tienen esos dos; por eso sirve para ambos números.</translation>
    </message>
    <message>
        <source>In a unique rectangle, one of the spare candidates in the corners must be true.</source>
        <translation>En un rectángulo único, uno de los candidatos sobrantes de las esquinas debe ser cierto.</translation>
    </message>
    <message>
        <source>In a hidden rectangle, one of the two digits has no other place in the row and the column of a corner.</source>
        <translation>En un rectángulo oculto, uno de los dos números no tiene otro sitio en la fila ni en la columna de una esquina.</translation>
    </message>
    <message>
        <source>In an avoidable rectangle, you have already filled some of the corners.</source>
        <translation>En un rectángulo evitable, ya has rellenado algunas de las esquinas.</translation>
    </message>
    <message>
        <source>BUG+1 is the same idea on the whole board: if every cell but one has two candidates, that cell must break the tie.</source>
        <translation>BUG+1 es la misma idea en toda la cuadrícula: si todas las casillas menos una tienen dos candidatos, esa debe deshacer el empate.</translation>
    </message>
    <message>
        <source>An X-chain keeps to one digit.</source>
        <translation>Una cadena X sigue un solo número.</translation>
    </message>
    <message>
        <source>An XY-chain goes only through cells with two candidates.</source>
        <translation>Una cadena XY solo pasa por casillas con dos candidatos.</translation>
    </message>
    <message>
        <source>ALS-XZ joins two sets.</source>
        <translation>ALS-XZ une dos conjuntos.</translation>
    </message>
    <message>
        <source>An ALS-XY-Wing joins three sets.</source>
        <translation>Un ALS-XY-Wing une tres conjuntos.</translation>
    </message>
    <message>
        <source>An ALS chain joins four sets or more.</source>
        <translation>Una cadena ALS une cuatro conjuntos o más.</translation>
    </message>
    <message>
        <source>In a Death Blossom, each candidate of one cell locks a set of its own.</source>
        <translation>En un Death Blossom, cada candidato de una casilla cierra un conjunto propio.</translation>
    </message>
    <message>
        <source>In a Sue de Coq, the sets lie in a box and in a line that crosses it, and need every digit that they have.</source>
        <translation>En un Sue de Coq, los conjuntos están en un bloque y en una línea que lo cruza, y necesitan todos los números que tienen.</translation>
    </message>
    <message>
        <source>In a chain, each digit follows from just one other.</source>
        <translation>En una cadena, cada número se deduce de uno solo.</translation>
    </message>
    <message>
        <source>In a net, a digit may follow from several others.</source>
        <translation>En una red, un número puede deducirse de varios a la vez.</translation>
    </message>
    <message>
        <source>Two cages in one house cannot share a digit. A combination that would spoil all those of the other cage can go.</source>
        <translation>Dos jaulas de un mismo grupo no pueden compartir ningún número. Si una combinación impide todas las de la otra jaula, se puede descartar.</translation>
    </message>
    <message>
        <source>Every [row|row], every [column|column] and every [box|box] must hold each digit once. The usual board has nine of each, and uses 1 to 9. The bold digits are the givens: they are there from the start.</source>
        <translation>Cada número debe aparecer una sola vez en cada [row|fila], [column|columna] y [box|bloque]. La cuadrícula habitual tiene nueve filas, nueve columnas y nueve bloques, y usa los números del 1 al 9. Los que van en negrita son los iniciales: están ahí desde el principio.</translation>
    </message>
    <message>
        <source>A row, a column or a box is called a house. Two cells of one house are said to see each other, and can never hold the same digit.</source>
        <translation>Llamamos grupo a una fila, una columna o un bloque. Decimos que dos casillas de un mismo grupo «se ven»: nunca pueden tener el mismo número.</translation>
    </message>
    <message>
        <source>A dead end is a cell with no digit left, or a digit with no place left in a house. Guess in a cell with two candidates, like the framed ones: then a wrong guess tells you the right one.</source>
        <translation>Un callejón sin salida es una casilla sin ningún número posible o un número sin sitio en un grupo. Haz la suposición en una casilla de dos candidatos, como las enmarcadas: así, si fallas, ya sabes cuál es el bueno.</translation>
    </message>
    <message>
        <source>Take some [row|rows] in which a digit fits only as many [column|columns]. Each row needs the digit, so between them they give it to all those columns, and it cannot be elsewhere in them. It works the other way round too.</source>
        <translation>Busca varias [row|filas] en las que un número solo quepa en otras tantas [column|columnas]. Como cada fila lo necesita, entre todas lo agotan en esas columnas: ya no puede ir en ningún otro sitio de ellas. También funciona al revés.</translation>
    </message>
    <message>
        <source>A 9×9 solution has hundreds of unavoidable sets, and the givens must hit every one. Sets that share no cell, like these, need a given each. That is why a puzzle cannot have very few.</source>
        <translation>Una solución de 9×9 tiene cientos de conjuntos inevitables, y los números iniciales deben tocarlos todos. Los que no comparten ninguna casilla, como estos, necesitan uno cada uno. Por eso un sudoku no puede tener muy pocos.</translation>
    </message>
    <message>
        <source>Thousands of puzzles with 17 givens are known. In 2012, McGuire, Tugemann and Civario had computers try every way of hitting the sets with 16, in each of the 5,472,730,538 really different solutions. None worked. On the Create page you can run that search on any solution.</source>
        <translation>Se conocen miles de sudokus con 17 números iniciales. En 2012, McGuire, Tugemann y Civario probaron por ordenador todas las maneras de tocar los conjuntos con 16 en cada una de las 5.472.730.538 soluciones realmente distintas. Ninguna funcionó. En la página «Crear» puedes hacer esa búsqueda con cualquier solución.</translation>
    </message>
    <message>
        <source>First steps</source>
        <translation>Primeros pasos</translation>
    </message>
    <message>
        <source>Working with notes</source>
        <translation>Con notas</translation>
    </message>
    <message>
        <source>Patterns across the board</source>
        <translation>Patrones por toda la cuadrícula</translation>
    </message>
    <message>
        <source>Long arguments</source>
        <translation>Razonamientos largos</translation>
    </message>
    <message>
        <source>How puzzles are made</source>
        <translation>Cómo se hacen los sudokus</translation>
    </message>
    <message>
        <source>Take some [column|columns] in which a digit fits only as many [row|rows]. Each column needs the digit, so between them they give it to all those rows, and it cannot be elsewhere in them. It works the other way round too.</source>
        <translation>Busca varias [column|columnas] en las que un número solo quepa en otras tantas [row|filas]. Como cada columna lo necesita, entre todas lo agotan en esas filas: ya no puede ir en ningún otro sitio de ellas. También funciona al revés.</translation>
    </message>
    <message>
        <source>Look in one house for cells with short notes made of the same few digits. They need not be alike: 1-2, 2-3 and 1-3 are three cells with three digits.</source>
        <translation>Busca en un grupo casillas con pocas notas y con números en común. No hace falta que sean iguales: 1-2, 2-3 y 1-3 son tres casillas con tres números.</translation>
    </message>
    <message>
        <source>Thermometers</source>
        <translation>Termómetros</translation>
    </message>
    <message>
        <source>A thermometer leaves room for its other cells. Each cell is at least one more than the cell before it, and at most one less than the cell after it.</source>
        <translation>En un termómetro, cada casilla tiene que dejar sitio a las demás. Vale como mínimo uno más que la anterior y como máximo uno menos que la siguiente.</translation>
    </message>
    <message>
        <source>Start with the longest. Count up from its bulb and down from its tip, and count again whenever one of its cells loses a candidate.</source>
        <translation>Empieza por el más largo. Cuenta hacia arriba desde el bulbo y hacia abajo desde la punta, y vuelve a contar cada vez que una casilla pierda un candidato.</translation>
    </message>
    <message>
        <source>Arrows and equal sums</source>
        <translation>Flechas y sumas iguales</translation>
    </message>
    <message>
        <source>The circle is at least the least that the arrow can make. And the arrow makes no more than the circle, so its digits are small.</source>
        <translation>El círculo no puede valer menos que la suma más pequeña de la flecha. Y la flecha no puede sumar más que el círculo, de modo que tiene números bajos.</translation>
    </message>
    <message>
        <source>Start with long arrows whose cells see each other: three different digits make at least 6.</source>
        <translation>Empieza por las flechas largas cuyas casillas se ven: tres números distintos suman como mínimo 6.</translation>
    </message>
    <message>
        <source>Dots, X and V</source>
        <translation>Puntos, X y V</translation>
    </message>
    <message>
        <source>A sign between two cells allows only a few pairs of digits. A digit with no partner left across the sign can go.</source>
        <translation>Un signo entre dos casillas solo admite unas pocas parejas de números. Si un número se queda sin pareja al otro lado, se puede descartar.</translation>
    </message>
    <message>
        <source>Black dots and Vs allow fewest pairs, so start there. Look again whenever one of the two cells loses a candidate.</source>
        <translation>Empieza por los puntos negros y las V, que admiten menos parejas. Vuelve a mirar cada vez que una de las dos casillas pierda un candidato.</translation>
    </message>
    <message>
        <source>Whispers</source>
        <translation>Susurros</translation>
    </message>
    <message>
        <source>Along a whisper, low and high digits take turns. A digit near the middle has few partners or none: on a 9×9 board, the 5 has none.</source>
        <translation>En un susurro se alternan números bajos y altos. Los números medios tienen pocas parejas o ninguna: en un tablero de 9×9, el 5 no tiene ninguna.</translation>
    </message>
    <message>
        <source>Find one cell of the line that must be low or high, and you know it of all the others.</source>
        <translation>Si encuentras una casilla de la línea que tenga que ser baja o alta, sabrás también cómo son todas las demás.</translation>
    </message>
    <message>
        <source>Renbans</source>
        <translation>Renbans</translation>
    </message>
    <message>
        <source>A renban holds a run of digits. List the runs that still fit: a digit in none of them goes, and a digit in all of them is on the line.</source>
        <translation>Un renban contiene una serie de números consecutivos. Mira qué series caben todavía: un número que no aparece en ninguna se descarta, y uno que aparece en todas está en la línea.</translation>
    </message>
    <message>
        <source>Start with the longest. On a 9×9 board, any run of five digits has the 5.</source>
        <translation>Empieza por el más largo. En un tablero de 9×9, cualquier serie de cinco números tiene el 5.</translation>
    </message>
    <message>
        <source>Clues in a cell</source>
        <translation>Marcas en la casilla</translation>
    </message>
    <message>
        <source>Some clues speak of one cell, or of the few around it. Strike what they forbid, and the usual techniques do the rest.</source>
        <translation>Hay marcas que solo afectan a una casilla o a las de alrededor. Tacha lo que prohíben y las técnicas de siempre harán el resto.</translation>
    </message>
    <message>
        <source>Take these first, since they need nothing else to be known.</source>
        <translation>Empieza por estas marcas, porque para usarlas no hace falta saber nada más.</translation>
    </message>
    <message>
        <source>Palindromes and clones</source>
        <translation>Palíndromos y clones</translation>
    </message>
    <message>
        <source>Two cells that must be the same have the same candidates. Whatever one of them sees, the other cannot be either.</source>
        <translation>Dos casillas que tienen que ser iguales tienen los mismos candidatos. Si una de ellas ve un número, ese número tampoco puede ir en la otra.</translation>
    </message>
    <message>
        <source>Look from both cells at once: together they see far more than one does.</source>
        <translation>Mira desde las dos casillas a la vez: juntas ven mucho más que una sola.</translation>
    </message>
    <message>
        <source>Clues outside the grid</source>
        <translation>Sumas fuera de la cuadrícula</translation>
    </message>
    <message>
        <source>A sandwich clue tells how far apart the lowest and the highest digit can be. A large total needs many cells between them, and a small one few.</source>
        <translation>El total de un sándwich dice a qué distancia pueden estar el número más bajo y el más alto. Un total grande pide muchas casillas en medio, y uno pequeño, pocas.</translation>
    </message>
    <message>
        <source>Start with the largest totals and the smallest, and note only where those two digits can go.</source>
        <translation>Empieza por los totales más grandes y los más pequeños, y anota solo dónde pueden ir esos dos números.</translation>
    </message>
    <message>
        <source>Chess moves</source>
        <translation>Movimientos de ajedrez</translation>
    </message>
    <message>
        <source>A chess move is one more way for two cells to see each other. Every technique works as before, with more cells seen.</source>
        <translation>Un movimiento de ajedrez es otra manera de que dos casillas se vean. Todas las técnicas funcionan igual, pero cada casilla ve más.</translation>
    </message>
    <message>
        <source>Whenever you place a digit, look a move away from it, above all into the neighbouring boxes.</source>
        <translation>Cada vez que pongas un número, mira adónde llega con un movimiento, sobre todo en los bloques vecinos.</translation>
    </message>
    <message>
        <source>Extra houses</source>
        <translation>Grupos extra</translation>
    </message>
    <message>
        <source>An extra house is like a row or a box: it holds each digit once. Every technique works in it too.</source>
        <translation>Un grupo extra es como una fila o un bloque: tiene cada número una vez. En él también funcionan todas las técnicas.</translation>
    </message>
    <message>
        <source>Go through each extra house as you would through a box, and ask where each missing digit can go.</source>
        <translation>Repasa cada grupo extra como si fuera un bloque y pregúntate dónde puede ir cada número que falta.</translation>
    </message>
    <message>
        <source>Reasoning with any rule</source>
        <translation>Razonar con cualquier regla</translation>
    </message>
    <message>
        <source>Look where a rule has fewest ways left, and where two rules meet.</source>
        <translation>Mira dónde quedan menos maneras de cumplir una regla y dónde se cruzan dos reglas.</translation>
    </message>
    <message>
        <source>Modern variants</source>
        <translation>Variantes modernas</translation>
    </message>
    <message>
        <source>The plainest case is a digit that cannot go in one of the rule&apos;s own cells, however they are filled.</source>
        <translation>El caso más sencillo es un número que no puede ir de ninguna manera en una casilla de la propia regla.</translation>
    </message>
    <message>
        <source>If the rule needs a digit, that digit cannot go in a cell that sees all the places where the rule allows it.</source>
        <translation>Si la regla necesita un número, este no puede ir en una casilla que vea todos los sitios donde cabe.</translation>
    </message>
    <message>
        <source>A house needs its digit somewhere. If each place rules out the same candidate, by sight or through a rule, that candidate goes.</source>
        <translation>Un grupo tiene que llevar el número en algún sitio. Si cada sitio descarta el mismo candidato, directamente o por una regla, ese candidato es falso.</translation>
    </message>
    <message>
        <source>An option that keeps one rule is still ruled out if it leaves another rule, a cell or a house with no option at all.</source>
        <translation>Aunque una opción cumpla una regla, se descarta si deja sin salida a otra regla, a una casilla o a un grupo.</translation>
    </message>
    <message>
        <source>An alternating chain may go through cells with two candidates, and through digits with two places.</source>
        <translation>Una cadena alterna puede pasar por casillas con dos candidatos y por números con dos sitios.</translation>
    </message>
    <message>
        <source>Take three sets: the digits missing from a cell&apos;s [box|box], from its [row|row] and from its [column|column]. Their intersection (∩) is what all three share. If it has just one digit, that is the one. If it is the empty set (∅), something went wrong before.</source>
        <translation>Toma tres conjuntos: los números que faltan en el [box|bloque] de una casilla, los que faltan en su [row|fila] y los que faltan en su [column|columna]. La intersección (∩) es lo que los tres tienen en común. Si solo tiene un número, es el de la casilla. Si es el conjunto vacío (∅), ha habido un error antes.</translation>
    </message>
    <message>
        <source>Each empty cell of a [row|row], a [column|column] or a [box|box] has a set of digits that fit in it. The union (∪) of some sets is all that any of them has. The house needs every digit, so one that is in a cell&apos;s set but not in the union of the others goes in that cell.</source>
        <translation>Cada casilla vacía de una [row|fila], de una [column|columna] o de un [box|bloque] tiene el conjunto de los números que caben en ella. La unión (∪) de unos conjuntos reúne todo lo que hay en alguno de ellos. El grupo necesita todos los números. Por tanto, si uno está en el conjunto de una casilla pero no en la unión de los demás, va en esa casilla.</translation>
    </message>
    <message>
        <source>When the fillers are stuck, guess a candidate and follow it. A dead end proves the guess wrong: take it back, with all that followed, and rule it out. If the grid fills up instead, the guess was right. If every option of a cell fails, the guess before it was wrong.</source>
        <translation>Cuando los rellenos se atascan, supón un candidato y mira adónde lleva. Un callejón sin salida demuestra que la suposición era falsa: bórrala, con todo lo que dependía de ella, y descarta ese candidato. Si, en cambio, la cuadrícula se llena, era cierta. Si fallan todas las opciones de una casilla, la falsa era la suposición anterior.</translation>
    </message>
    <message>
        <source>3D Medusa</source>
        <translation>Medusa 3D</translation>
    </message>
    <message>
        <source>Colouring need not keep to one digit. In a cell with two candidates, one is true and the other false, so they take opposite colours too. One whole colour is true: a candidate that clashes with both can go, and a colour that clashes with itself, or leaves a cell no digit, is false.</source>
        <translation>El coloreado no tiene por qué limitarse a un número. En una casilla con dos candidatos, uno es cierto y el otro falso, de modo que también llevan colores opuestos. Un color entero es cierto: un candidato que choca con los dos se puede descartar, y un color que choca consigo mismo, o que deja una casilla sin números, es falso.</translation>
    </message>
    <message>
        <source>Start where a cell with two candidates has a digit with two places, and spread out from there. In a game, colour the notes and press J to have it checked.</source>
        <translation>Empieza donde una casilla con dos candidatos tenga un número con dos sitios, y sigue a partir de ahí. En una partida, pinta las notas y pulsa J para comprobarlo.</translation>
    </message>
    <message>
        <source>WXYZ-Wing</source>
        <translation>WXYZ-Wing</translation>
    </message>
    <message>
        <source>Take four cells with just four digits between them, of which three cannot repeat because all their places see each other. Three digits cannot fill four cells, so one of them holds the fourth digit, and a cell that sees all its places there cannot.</source>
        <translation>Toma cuatro casillas que entre todas tengan solo cuatro números, tres de los cuales no puedan repetirse porque todos sus sitios se ven. Tres números no pueden llenar cuatro casillas, de modo que en alguna va el cuarto. Una casilla que vea todas las que lo admiten no puede tenerlo.</translation>
    </message>
    <message>
        <source>Start from a cell with two candidates, and look for three cells of one of its houses that have those two digits and only two more.</source>
        <translation>Empieza por una casilla con dos candidatos, y busca tres casillas de uno de sus grupos que tengan esos dos números y solo dos más.</translation>
    </message>
    <message>
        <source>Almost locked sets in chains</source>
        <translation>Conjuntos casi cerrados en cadenas</translation>
    </message>
    <message>
        <source>An almost locked set is a strong link between any two of its digits: if it loses one, it holds the other. So a chain can go in by one digit and come out by another, where no single cell would carry it on.</source>
        <translation>Un conjunto casi cerrado es un enlace fuerte entre dos cualesquiera de sus números: si pierde uno, contiene el otro. Así, una cadena puede entrar por un número y salir por otro, allí donde ninguna casilla sola la haría seguir.</translation>
    </message>
    <message>
        <source>When a chain stops, see whether its last digit takes a candidate from two or three cells of a house that have just one digit to spare.</source>
        <translation>Cuando una cadena se detenga, mira si su último número quita un candidato a dos o tres casillas de un grupo a las que solo les sobre un número.</translation>
    </message>
    <message>
        <source>Franken and mutant fish</source>
        <translation>Peces franken y mutantes</translation>
    </message>
    <message>
        <source>A fish can be made of any houses. If some houses share no place for a digit, and all their places lie in as many other houses, they use the digit up in those. With boxes it is a franken fish, and with rows and columns on the same side a mutant. Either can have fins.</source>
        <translation>Un pez puede hacerse con grupos de cualquier tipo. Si unos grupos no comparten ningún sitio de un número, y todos sus sitios están en otros tantos grupos, agotan el número en estos. Con bloques es un pez franken; con filas y columnas en el mismo lado, un mutante. Ambos pueden tener aletas.</translation>
    </message>
    <message>
        <source>Look at one digit only. When a fish is a line short, try a box whose places lie in the same rows or columns.</source>
        <translation>Mira un solo número. Cuando a un pez le falte una línea, prueba un bloque que tenga los sitios en las mismas filas o columnas.</translation>
    </message>
    <message>
        <source>Along a whole line</source>
        <translation>A lo largo de toda la línea</translation>
    </message>
    <message>
        <source>Each link of a line may allow a digit that the whole line does not. Carry it along, and see whether some cells in one house run short of digits. Often it is enough to carry its class: low or high, odd or even.</source>
        <translation>Cada tramo de una línea puede admitir un número que la línea entera no admite. Sigue sus consecuencias y mira si algunas casillas de un grupo se quedan sin números suficientes. A menudo basta con seguir su clase: bajo o alto, impar o par.</translation>
    </message>
    <message>
        <source>Look where a line turns, so that several of its cells lie in one house. A whisper goes low, high, low, and a white dot joins an odd digit and an even one.</source>
        <translation>Busca una línea que gire y pase por varias casillas de un mismo grupo. Un susurro alterna números bajos y altos, y un punto blanco une un número impar y uno par.</translation>
    </message>
    <message>
        <source>Counting digits</source>
        <translation>Recuento de números</translation>
    </message>
    <message>
        <source>A house has each digit once, so it has just so many of any class. If its clues need them all, no other cell can have one. If its clues can take only a few, the other cells must take the rest.</source>
        <translation>Un grupo tiene cada número una sola vez, de modo que tiene una cantidad fija de cada clase. Si sus condiciones los necesitan todos, ninguna otra casilla puede tener ninguno. Si solo admiten unos pocos, las demás casillas tienen que quedarse con el resto.</translation>
    </message>
    <message>
        <source>Look for a house that is crowded with clues, and count the digits that are hard to place there: the highest, the lowest, or the odd ones.</source>
        <translation>Busca un grupo lleno de condiciones y cuenta los números que más cuesta colocar en él: los más altos, los más bajos o los impares.</translation>
    </message>
    <message>
        <source>Least and most</source>
        <translation>Mínimos y máximos</translation>
    </message>
    <message>
        <source>Houses have a known total. Take away the sums that you know, and work out the least and the most that each remaining part can make. If that barely fits, every part must stay near its limit.</source>
        <translation>Los grupos tienen una suma conocida. Resta las sumas que sabes y calcula el mínimo y el máximo de cada parte que queda. Si cuadra por poco, cada parte tiene que quedar cerca de su límite.</translation>
    </message>
    <message>
        <source>An arrow can stand in for its circle, and the other way round. Look for houses that are nearly filled by very large clues, or very small ones.</source>
        <translation>Una flecha puede sustituir a su círculo, y al revés. Busca grupos casi llenos de sumas muy grandes o muy pequeñas.</translation>
    </message>
    <message>
        <source>An unknown digit</source>
        <translation>Un número desconocido</translation>
    </message>
    <message>
        <source>You need not know a digit to follow it. Give it a name, and look for its only place in another house. Both cells then have the same candidates.</source>
        <translation>No hace falta saber cuál es un número para seguirlo. Ponle un nombre y busca su único sitio en otro grupo. Entonces las dos casillas tienen los mismos candidatos.</translation>
    </message>
    <message>
        <source>Start from a cell that sees most of another house, as at the end of a long box. In a game, a colour can stand for the name.</source>
        <translation>Empieza por una casilla que vea casi todas las de otro grupo, como en la punta de un bloque alargado. En una partida, un color puede hacer de nombre.</translation>
    </message>
    <message>
        <source>The same digits</source>
        <translation>Los mismos números</translation>
    </message>
    <message>
        <source>Two sets of as many houses hold the same digits. Take away the cells that they share, and what is left of one still holds the same digits as what is left of the other.</source>
        <translation>Dos conjuntos con la misma cantidad de grupos tienen los mismos números. Si quitas las casillas que comparten, lo que queda de uno sigue teniendo los mismos números que lo que queda del otro.</translation>
    </message>
    <message>
        <source>Set a line against a box, or some lines against the boxes that nearly fill them: that is the law of leftovers. In Phistomefel&apos;s ring, the cells around the middle box match the four corners.</source>
        <translation>Compara una línea con un bloque, o varias líneas con los bloques que casi las llenan: es la ley de las sobras. En el anillo de Phistomefel, las casillas que rodean el bloque central tienen los números de las cuatro esquinas.</translation>
    </message>
    <message>
        <source>Any rule allows its cells only some ways to be filled. What none of those ways allows is struck, in its own cells or in cells that see them.</source>
        <translation>Una regla solo permite rellenar sus casillas de algunas maneras. Lo que no encaja con ninguna se puede descartar, tanto en esas casillas como en las que las ven.</translation>
    </message>
</context>
<context>
    <name>LineTeller</name>
    <message numerus="yes">
        <source>odd</source>
        <extracomment>What a cell is, or several are.</extracomment>
        <translation>
            <numerusform>impar</numerusform>
            <numerusform>impares</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>even</source>
        <translation>
            <numerusform>par</numerusform>
            <numerusform>pares</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>low</source>
        <translation>
            <numerusform>bajo</numerusform>
            <numerusform>bajos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>high</source>
        <translation>
            <numerusform>alto</numerusform>
            <numerusform>altos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{cells} would be {class}</source>
        <extracomment>A clause, after &quot;If A1 were low,&quot;. {class} reads &quot;high&quot;.</extracomment>
        <translation>
            <numerusform>{cells} sería {class}</numerusform>
            <numerusform>{cells} serían {class}</numerusform>
        </translation>
    </message>
    <message>
        <source>Suppose that {cell} were {class}.</source>
        <translation>Supongamos que {cell} fuera {class}.</translation>
    </message>
    <message>
        <source>If {cell} were {class}, then link by link {clauses}.</source>
        <translation>Si {cell} fuera {class}, tramo a tramo veríamos que {clauses}.</translation>
    </message>
    <message numerus="yes">
        <source>{cells} could not be {nor digits}</source>
        <extracomment>Clauses, after &quot;If A1 were 5,&quot;.</extracomment>
        <translation>
            <numerusform>{cells} no podría ser {nor digits}</numerusform>
            <numerusform>{cells} no podrían ser {nor digits}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{cells} would be {or digits}</source>
        <translation>
            <numerusform>{cells} sería {or digits}</numerusform>
            <numerusform>{cells} serían {or digits}</numerusform>
        </translation>
    </message>
    <message>
        <source>Suppose that {cell} were {or digits}.</source>
        <translation>Supongamos que {cell} fuera {or digits}.</translation>
    </message>
    <message>
        <source>Suppose that none of {holders} were {digits}.</source>
        <translation>Supongamos que ninguna de las casillas {holders} fuera {digits}.</translation>
    </message>
    <message>
        <source>If none of {holders} were {digits}, {clauses}.</source>
        <translation>Si ninguna de las casillas {holders} fuera {digits}, {clauses}.</translation>
    </message>
    <message>
        <source>Then [clash|{house} would have no place for {the digit}].</source>
        <translation>Entonces [clash|{house} no tendría sitio para {the digit}].</translation>
    </message>
    <message>
        <source>Then {cells} would [clash|repeat {the digits}] {common}.</source>
        <extracomment>{common} reads &quot;in row A&quot;.</extracomment>
        <translation>Entonces {cells} [clash|repetirían {the digits}] {common}.</translation>
    </message>
    <message>
        <source>Then {common}, [clash|{cells} would have only {digits}] between them.</source>
        <translation>Entonces, {common}, [clash|{cells} solo tendrían {the digits}] para repartirse.</translation>
    </message>
    <message>
        <source>Look at the shaded cells as one whole line.</source>
        <translation>Mira las casillas sombreadas como una sola línea.</translation>
    </message>
    <message>
        <source>Could the line do without {the digit}?</source>
        <translation>¿Podría la línea prescindir {of digit}?</translation>
    </message>
    <message>
        <source>Follow each candidate of {cell} along the line. Which leave it no way?</source>
        <translation>Sigue cada candidato {of cell} a lo largo de la línea. ¿Cuáles la dejan sin salida?</translation>
    </message>
    <message>
        <source>Think in classes of digits, such as low and high, or odd and even. Which class can {cell} not be in?</source>
        <translation>Piensa en clases de números, como bajos y altos, o impares y pares. ¿De qué clase no puede ser {cell}?</translation>
    </message>
    <message>
        <source>Then [clash|{cells} would have no digit left].</source>
        <translation>Entonces [clash|{cells} se quedaría sin ningún número].</translation>
    </message>
    <message>
        <source>One of them must be, then.</source>
        <translation>Luego alguna tiene que serlo.</translation>
    </message>
    <message numerus="yes">
        <source>Then [clash|{cells} would break the rule “{name}”].</source>
        <translation>
            <numerusform>Entonces [clash|{cells} incumpliría la regla «{name}»].</numerusform>
            <numerusform>Entonces [clash|{cells} incumplirían la regla «{name}»].</numerusform>
        </translation>
    </message>
    <message>
        <source>Then {sum} would add up to [clash|at most {addition}].</source>
        <translation>Entonces {sum} sumaría [clash|como máximo {addition}].</translation>
    </message>
    <message>
        <source>Then {sum} would add up to [clash|at least {addition}].</source>
        <translation>Entonces {sum} sumaría [clash|como mínimo {addition}].</translation>
    </message>
    <message>
        <source>Then {sum} [clash|could not add up to {total}].</source>
        <translation>Entonces {sum} [clash|no podría sumar {total}].</translation>
    </message>
    <message>
        <source>Suppose that {holders} were not {digits}.</source>
        <translation>Supongamos que {holders} no fuera {digits}.</translation>
    </message>
    <message>
        <source>If {holders} were not {digits}, {clauses}.</source>
        <translation>Si {holders} no fuera {digits}, {clauses}.</translation>
    </message>
    <message>
        <source>It must be, then.</source>
        <translation>Por tanto, tiene que serlo.</translation>
    </message>
    <message>
        <source>If {cell} were {or digits}, {clauses}.</source>
        <translation>Si {cell} fuera {or digits}, {clauses}.</translation>
    </message>
</context>
<context>
    <name>LinkRefusals</name>
    <message>
        <source>This link is in a format of %1 that Pas a Pas cannot read. Ask for the puzzle&apos;s f-puzzles link, which has “?load=” or “/fpuz” in it, or draw it in Create.</source>
        <translation>Este enlace tiene un formato de %1 que Pas a Pas no sabe leer. Pide el enlace de f-puzzles del sudoku, que contiene «?load=» o «/fpuz», o dibuja el sudoku en «Crear».</translation>
    </message>
    <message>
        <source>This is a short link of %1, which Pas a Pas does not follow. Open it in a browser first, and copy the address that it leads to.</source>
        <translation>Este es un enlace corto de %1, y Pas a Pas no lo sigue. Ábrelo primero en un navegador y copia la dirección a la que lleva.</translation>
    </message>
    <message>
        <source>This is a short link of f-puzzles, which Pas a Pas does not follow. Open it in a browser first, and copy the full link that Export gives.</source>
        <translation>Este es un enlace corto de f-puzzles, y Pas a Pas no lo sigue. Ábrelo primero en un navegador y copia el enlace completo que se obtiene con «Export».</translation>
    </message>
    <message>
        <source>This link of SudokuPad neither holds a puzzle nor names one. Copy the whole of it again, on one line.</source>
        <translation>Este enlace de SudokuPad no contiene ni indica ningún sudoku. Vuelve a copiarlo entero, en una sola línea.</translation>
    </message>
    <message>
        <source>This is a link of a site that Pas a Pas cannot read, %1. Copy the puzzle&apos;s cells, or paste a screenshot of it.</source>
        <translation>Este enlace es de un sitio web que Pas a Pas no sabe leer, %1. Copia las casillas del sudoku o pega una captura de pantalla.</translation>
    </message>
    <message>
        <source>This is a short link, whose puzzle is on sudokupad.app.</source>
        <translation>Este es un enlace corto: el sudoku está en sudokupad.app.</translation>
    </message>
</context>
<context>
    <name>Names</name>
    <message>
        <source>Full house</source>
        <translation>Última casilla</translation>
    </message>
    <message>
        <source>Cross-hatching</source>
        <translation>Rastreo</translation>
    </message>
    <message>
        <source>Basic filler</source>
        <translation>Relleno básico</translation>
    </message>
    <message>
        <source>Deep filler</source>
        <translation>Relleno profundo</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>Suposición</translation>
    </message>
    <message>
        <source>Dead end</source>
        <translation>Callejón sin salida</translation>
    </message>
    <message>
        <source>Backtracking</source>
        <translation>Vuelta atrás</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Medio</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Experto</translation>
    </message>
    <message>
        <source>Extreme</source>
        <translation>Extremo</translation>
    </message>
    <message>
        <source>also called naked single</source>
        <extracomment>Give the other name in your language, then the English one: &quot;basic filler&quot;.</extracomment>
        <translation>o único candidato; en inglés, basic filler</translation>
    </message>
    <message>
        <source>also called hidden single</source>
        <extracomment>Give the other name in your language, then the English one: &quot;deep filler&quot;.</extracomment>
        <translation>o posición única; en inglés, deep filler</translation>
    </message>
    <message>
        <source>in English, %1</source>
        <extracomment>%1 is a technique&apos;s English name.</extracomment>
        <translation>en inglés, %1</translation>
    </message>
    <message>
        <source>Pointing</source>
        <translation>De bloque a línea</translation>
    </message>
    <message>
        <source>Claiming</source>
        <translation>De línea a bloque</translation>
    </message>
    <message>
        <source>Naked pair</source>
        <translation>Pareja desnuda</translation>
    </message>
    <message>
        <source>Hidden pair</source>
        <translation>Pareja oculta</translation>
    </message>
    <message>
        <source>Naked triple</source>
        <translation>Trío desnudo</translation>
    </message>
    <message>
        <source>Hidden triple</source>
        <translation>Trío oculto</translation>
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
        <translation>Rascacielos</translation>
    </message>
    <message>
        <source>Two-string kite</source>
        <translation>Cometa de dos hilos</translation>
    </message>
    <message>
        <source>Turbot Fish</source>
        <translation>Turbot Fish</translation>
    </message>
    <message>
        <source>Empty rectangle</source>
        <translation>Rectángulo vacío</translation>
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
        <translation>Pareja remota</translation>
    </message>
    <message>
        <source>W-Wing</source>
        <translation>W-Wing</translation>
    </message>
    <message>
        <source>Finned X-Wing</source>
        <translation>X-Wing con aleta</translation>
    </message>
    <message>
        <source>Unique rectangle</source>
        <translation>Rectángulo único</translation>
    </message>
    <message>
        <source>Hidden rectangle</source>
        <translation>Rectángulo oculto</translation>
    </message>
    <message>
        <source>Avoidable rectangle</source>
        <translation>Rectángulo evitable</translation>
    </message>
    <message>
        <source>BUG+1</source>
        <translation>BUG+1</translation>
    </message>
    <message>
        <source>Naked quad</source>
        <translation>Cuarteto desnudo</translation>
    </message>
    <message>
        <source>Hidden quad</source>
        <translation>Cuarteto oculto</translation>
    </message>
    <message>
        <source>Jellyfish</source>
        <translation>Jellyfish</translation>
    </message>
    <message>
        <source>Colouring</source>
        <translation>Coloreado</translation>
    </message>
    <message>
        <source>Finned Swordfish</source>
        <translation>Swordfish con aleta</translation>
    </message>
    <message>
        <source>Finned Jellyfish</source>
        <translation>Jellyfish con aleta</translation>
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
        <translation>Cadena alterna</translation>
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
        <translation>Cadena forzada</translation>
    </message>
    <message>
        <source>Forcing net</source>
        <translation>Red forzada</translation>
    </message>
    <message>
        <source>Sum combinations</source>
        <translation>Combinaciones de la suma</translation>
    </message>
    <message>
        <source>Needed digit</source>
        <translation>Número obligado</translation>
    </message>
    <message>
        <source>House sum</source>
        <translation>Suma del grupo</translation>
    </message>
    <message>
        <source>No solution</source>
        <translation>Sin solución</translation>
    </message>
    <message>
        <source>Several solutions</source>
        <translation>Varias soluciones</translation>
    </message>
    <message>
        <source>Clashing sums</source>
        <translation>Sumas incompatibles</translation>
    </message>
    <message>
        <source>What the rule allows</source>
        <translation>Lo que permite la regla</translation>
    </message>
    <message>
        <source>What the rule needs</source>
        <translation>Lo que necesita la regla</translation>
    </message>
    <message>
        <source>Wherever it goes</source>
        <translation>Vaya donde vaya</translation>
    </message>
    <message>
        <source>Two rules together</source>
        <translation>Dos reglas a la vez</translation>
    </message>
    <message>
        <source>Finned mutant %1</source>
        <extracomment>%1 is X-Wing, Swordfish, Jellyfish or Squirmbag.</extracomment>
        <translation>%1 mutante con aleta</translation>
    </message>
    <message>
        <source>Finned franken %1</source>
        <translation>%1 franken con aleta</translation>
    </message>
    <message>
        <source>Mutant %1</source>
        <translation>%1 mutante</translation>
    </message>
    <message>
        <source>Franken %1</source>
        <translation>%1 franken</translation>
    </message>
    <message>
        <source>%1, type %2</source>
        <extracomment>%1 is a kind of rectangle.</extracomment>
        <translation>%1, tipo %2</translation>
    </message>
    <message>
        <source>%1, a loop with groups</source>
        <extracomment>%1 is a kind of chain.</extracomment>
        <translation>%1, en bucle y con agrupaciones</translation>
    </message>
    <message>
        <source>%1, a loop</source>
        <translation>%1, en bucle</translation>
    </message>
    <message>
        <source>%1, with groups</source>
        <translation>%1, con agrupaciones</translation>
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
        <translation>Cadena con conjuntos casi cerrados</translation>
    </message>
    <message>
        <source>Franken or mutant fish</source>
        <translation>Pez franken o mutante</translation>
    </message>
    <message>
        <source>The whole line</source>
        <translation>Toda la línea</translation>
    </message>
    <message>
        <source>Counting digits</source>
        <translation>Recuento de números</translation>
    </message>
    <message>
        <source>Least and most</source>
        <translation>Mínimos y máximos</translation>
    </message>
    <message>
        <source>An unknown digit</source>
        <translation>Un número desconocido</translation>
    </message>
    <message>
        <source>The same digits</source>
        <translation>Los mismos números</translation>
    </message>
</context>
<context>
    <name>Narration</name>
    <message>
        <source>Some digits clash, so there is no solution, and no step to take.</source>
        <translation>Hay números repetidos: no hay solución ni ningún paso que dar.</translation>
    </message>
    <message>
        <source>The grid is already full.</source>
        <translation>La cuadrícula ya está llena.</translation>
    </message>
    <message>
        <source>There is no solution from here.</source>
        <translation>Desde aquí no hay solución.</translation>
    </message>
    <message>
        <source>Logic decides no digit from here.</source>
        <translation>Desde aquí no se puede deducir ningún número.</translation>
    </message>
    <message>
        <source>With nothing ticked, this is plain backtracking: the solver tries each digit in the first empty cell, and goes back whenever it is stuck. Press Space to set it going.</source>
        <translation>Sin nada marcado, solo queda la vuelta atrás: el resolutor prueba cada número en la primera casilla vacía y retrocede cuando se atasca. Pulsa Espacio para ponerlo en marcha.</translation>
    </message>
    <message>
        <source>The solver uses the techniques that are ticked, and guesses only when they are stuck. Press Space to set it going, or the right arrow for one step. Your game stays as it is.</source>
        <translation>El resolutor usa las técnicas marcadas y solo hace suposiciones si no bastan. Pulsa Espacio para ponerlo en marcha o la flecha derecha para dar un paso. Tu partida no cambia.</translation>
    </message>
    <message>
        <source>The puzzle itself has one, so there is a mistake in your position.</source>
        <translation>El sudoku sí la tiene; por tanto, hay un error en tu posición.</translation>
    </message>
    <message>
        <source>That is one of the puzzle&apos;s solutions.</source>
        <translation>Esta es una de las soluciones del sudoku.</translation>
    </message>
    <message>
        <source>The puzzle is solved.</source>
        <translation>El sudoku está resuelto.</translation>
    </message>
    <message>
        <source>This is the solve that is least to read: it makes no lucky guess, and takes no step that it does not use. Press Space to set it going, or the right arrow for one step.</source>
        <translation>Esta es la resolución de lectura más breve: no acierta nada por suerte ni da pasos inútiles. Pulsa Espacio para ponerla en marcha o la flecha derecha para dar un paso.</translation>
    </message>
    <message>
        <source>Step %L1</source>
        <translation>Paso %L1</translation>
    </message>
    <message>
        <source>Step %L1 of %L2</source>
        <translation>Paso %L1 de %L2</translation>
    </message>
    <message>
        <source>depth %1</source>
        <extracomment>How many guesses are open.</extracomment>
        <translation>profundidad %1</translation>
    </message>
    <message numerus="yes">
        <source>Solving: %Ln step(s) so far…</source>
        <translation>
            <numerusform>Resolviendo: %Ln paso por ahora…</numerusform>
            <numerusform>Resolviendo: %Ln pasos por ahora…</numerusform>
        </translation>
    </message>
    <message>
        <source>Looking for the shortest solve…</source>
        <translation>Buscando la resolución más corta…</translation>
    </message>
    <message>
        <source>Looking for the shortest solve: %1% of the work allowed…</source>
        <translation>Buscando la resolución más corta: %1 % del trabajo previsto…</translation>
    </message>
    <message>
        <source>The solver stopped at its limit of %L1 steps, still without a solution.</source>
        <translation>El resolutor se ha detenido en su límite de %L1 pasos, todavía sin solución.</translation>
    </message>
    <message>
        <source>The search for the shortest solve gave up before the end. Untick it to watch the solver go all the way.</source>
        <translation>La búsqueda de la resolución más corta se ha detenido antes del final. Desmárcala para ver cómo se resuelve del todo.</translation>
    </message>
    <message>
        <source>Without a solution there is no shortest solve. Untick it to watch where the solver fails.</source>
        <translation>Sin solución no hay resolución más corta. Quita la marca para ver dónde falla el resolutor.</translation>
    </message>
    <message>
        <source>The shortest solve stops where logic does, because there is more than one solution. Untick it to watch the solver reach one of them.</source>
        <translation>La resolución más corta se detiene donde se acaba la lógica, porque hay más de una solución. Quita la marca para ver cómo encuentra una el resolutor.</translation>
    </message>
    <message>
        <source>Watch the solver</source>
        <translation>Observar el resolutor</translation>
    </message>
    <message>
        <source>A rule that has not been read could overturn any step, so none is offered.</source>
        <translation>Una regla que no se ha podido leer podría invalidar cualquier paso; por eso no se propone ninguno.</translation>
    </message>
    <message>
        <source>The solver was stopped before it had finished.</source>
        <translation>El resolutor se ha detenido antes de terminar.</translation>
    </message>
    <message>
        <source>Whenever the techniques are stuck, you choose the cell and the digit to guess. At the end, your tree is set beside the solver&apos;s. Press G to go to the first choice.</source>
        <translation>Cada vez que las técnicas se atascan, tú eliges la casilla y el número que hay que suponer. Al final verás tu árbol junto al del resolutor. Pulsa G para ir a la primera elección.</translation>
    </message>
    <message>
        <source>These techniques solve this puzzle with no guess, so there is nothing to choose. Untick some, or take an example that has guesses.</source>
        <translation>Estas técnicas resuelven el sudoku sin ninguna suposición y no hay nada que elegir. Desmarca alguna o abre un ejemplo que tenga suposiciones.</translation>
    </message>
    <message>
        <source>You choose</source>
        <translation>Eliges tú</translation>
    </message>
    <message>
        <source>The techniques are stuck, so click the empty cell in which you want to guess.</source>
        <translation>Las técnicas se han atascado: haz clic en la casilla vacía donde quieres hacer una suposición.</translation>
    </message>
    <message numerus="yes">
        <source>{cell} can be {or digits}, which makes %n branch(es): choose the digit to try.</source>
        <translation>
            <numerusform>{cell} puede ser {or digits}, lo que da %n rama: elige el número que quieres probar.</numerusform>
            <numerusform>{cell} puede ser {or digits}, lo que da %n ramas: elige el número que quieres probar.</numerusform>
        </translation>
    </message>
    <message>
        <source>The grid is full, so every guess on the green branch was right.</source>
        <translation>La cuadrícula está llena: todas las suposiciones de la rama verde eran buenas.</translation>
    </message>
    <message>
        <source>It is the last option, so it takes no guess.</source>
        <translation>Como es la última opción, no hace falta suponer nada.</translation>
    </message>
    <message>
        <source>That option has failed, so we stay in {cell}: choose the next digit to try.</source>
        <translation>Esa opción ha fallado y seguimos en {cell}: elige el siguiente número que quieres probar.</translation>
    </message>
    <message>
        <source>The solver cannot finish a puzzle without all of its rules. In Play, hints go as far as the recognised ones do.</source>
        <translation>El resolutor no puede terminar un sudoku sin todas sus reglas. Mientras juegas, las pistas llegan hasta donde llegan las que se han reconocido.</translation>
    </message>
    <message>
        <source>The solver would give away what the fog hides. It can be watched once all of it has cleared.</source>
        <translation>El resolutor descubriría lo que oculta la niebla. Podrás verlo cuando se haya despejado del todo.</translation>
    </message>
</context>
<context>
    <name>NetTeller</name>
    <message>
        <source>Suppose that [guess|{cell} is {digit}].</source>
        <translation>Supongamos que [guess|{cell} es {digit}].</translation>
    </message>
    <message>
        <source>That is a dead end, so [removed|{cell} is not {digit}].</source>
        <translation>Es un callejón sin salida; por tanto, [removed|{cell} no es {digit}].</translation>
    </message>
    <message>
        <source>line {number}</source>
        <extracomment>An earlier line of the same argument.</extracomment>
        <translation>el descarte de la línea {number}</translation>
    </message>
    <message>
        <source>Line {number} ruled out {the digits} in {cells}.</source>
        <translation>La línea {number} ha descartado {the digits} de {cells}.</translation>
    </message>
    <message>
        <source>{in house}, {the digits} can only go in {or cells}.</source>
        <translation>{in house}, {the digits} solo puede ir en {or cells}.</translation>
    </message>
    <message>
        <source>{cells} can only be {or digits}.</source>
        <translation>{cells} solo puede ser {or digits}.</translation>
    </message>
    <message>
        <source>Now suppose instead that [guess|{cell} is {digit}].</source>
        <translation>Supongamos ahora que [guess|{cell} es {digit}].</translation>
    </message>
    <message>
        <source>Then there is nothing to prove.</source>
        <translation>Entonces no hay nada que demostrar.</translation>
    </message>
    <message>
        <source>Every case ends the same way.</source>
        <translation>Todos los casos acaban igual.</translation>
    </message>
    <message numerus="yes">
        <source>{cells} taken</source>
        <extracomment>A cause in a list: &quot;With G3 taken and A1 = 5, …&quot;.</extracomment>
        <translation>
            <numerusform>{cells} ocupada</numerusform>
            <numerusform>{cells} ocupadas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{cells} is taken.</source>
        <translation>
            <numerusform>{cells} ya está ocupada.</numerusform>
            <numerusform>{cells} ya están ocupadas.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>NoPuzzles</name>
    <message>
        <source>No puzzle needs “%1” after the other methods: they find all that it does.</source>
        <extracomment>%1 is a technique.</extracomment>
        <translation>Ningún sudoku necesita la técnica «%1» después de los demás métodos, porque ya encuentran todo lo que encontraría.</translation>
    </message>
    <message>
        <source>No such %2 puzzle needs “%1” after the other methods. Choose a larger board, or fewer methods.</source>
        <extracomment>%1 is a technique, and %2 reads &quot;4×4&quot;.</extracomment>
        <translation>Ningún sudoku de %2 de este tipo necesita la técnica «%1» después de los demás métodos. Elige un tablero más grande o menos métodos.</translation>
    </message>
    <message>
        <source>“%1” needs a board with boxes.</source>
        <translation>La técnica «%1» necesita un tablero con bloques.</translation>
    </message>
    <message>
        <source>“%1” needs a board with sums, such as a killer.</source>
        <translation>La técnica «%1» necesita un tablero con sumas, como un killer.</translation>
    </message>
    <message>
        <source>“%1” needs a board with modern clues, such as arrows or dots.</source>
        <translation>La técnica «%1» necesita un tablero con reglas modernas, como flechas o puntos.</translation>
    </message>
    <message>
        <source>A magic square is solved by its sums, and none of those methods uses them.</source>
        <translation>Un cuadrado mágico se resuelve con las sumas, pero ninguno de esos métodos las usa.</translation>
    </message>
    <message>
        <source>No puzzle that needs that technique was found in %1 s.</source>
        <translation>En %1 s no se ha encontrado ningún sudoku que necesite esa técnica.</translation>
    </message>
</context>
<context>
    <name>NotText</name>
    <message>
        <source>This is a spreadsheet. Copy the grid&apos;s cells and paste them, or save the sheet as CSV.</source>
        <translation>Esto es una hoja de cálculo. Copia las casillas de la cuadrícula y pégalas, o guarda la hoja como CSV.</translation>
    </message>
    <message>
        <source>This is a word-processor document. Copy the grid and paste it, or save it as plain text.</source>
        <translation>Esto es un documento de un procesador de textos. Copia y pega la cuadrícula o guárdalo como texto plano.</translation>
    </message>
    <message>
        <source>This is HoDoKu&apos;s own file, a ZIP. In HoDoKu, save the puzzle as text, or copy it and paste it.</source>
        <translation>Esto es un archivo propio de HoDoKu, un ZIP. En HoDoKu, guarda el sudoku como texto, o cópialo y pégalo.</translation>
    </message>
    <message>
        <source>This is a ZIP or another compressed archive. Unpack it, and open the files in it.</source>
        <translation>Esto es un ZIP u otro archivo comprimido. Descomprímelo y abre los archivos que contiene.</translation>
    </message>
    <message>
        <source>This is a spreadsheet or a word-processor document. Copy the grid and paste it, or save it as CSV or plain text.</source>
        <translation>Esto es una hoja de cálculo o un documento de un procesador de textos. Copia y pega la cuadrícula o guárdalo como CSV o texto plano.</translation>
    </message>
    <message>
        <source>This is a picture of a kind that cannot be read. Save it as JPEG or PNG, or take a screenshot of it.</source>
        <translation>Este tipo de imagen no se puede leer. Guárdala como JPEG o PNG, o haz una captura de pantalla.</translation>
    </message>
    <message>
        <source>This is not text in UTF-8. If it is a puzzle, save it as UTF-8 or paste it.</source>
        <translation>Esto no es texto en UTF-8. Si es un sudoku, guárdalo en UTF-8 o pégalo.</translation>
    </message>
</context>
<context>
    <name>Objection</name>
    <message>
        <source>To rule out {the digit} in {cell}, another house would need to have all its places for it {in or houses}. None has.</source>
        <translation>Para descartar {the digit} de {cell}, haría falta que en otro grupo solo cupiera {in or houses}. No es el caso.</translation>
    </message>
    <message>
        <source>To rule out {the digit} in {cell}, other cells {of or houses} would need to use it up. None do.</source>
        <translation>Para descartar {the digit} de {cell}, haría falta que se lo quedaran otras casillas {of or houses}. No es el caso.</translation>
    </message>
    <message>
        <source>To rule out {the digit} in {cell}, other digits {of or houses} would need to fill that cell. None do.</source>
        <translation>Para descartar {the digit} de {cell}, haría falta que otros números {of or houses} necesitaran esa casilla. No es el caso.</translation>
    </message>
    <message>
        <source>To rule out {the digit} in {cell}, other lines would need to use it up in its row or its column. None do.</source>
        <translation>Para descartar {the digit} de {cell}, haría falta que otras líneas tuvieran que ponerlo en su fila o en su columna. No es el caso.</translation>
    </message>
    <message>
        <source>With {the digit} in {cell}, every cage can still make its total.</source>
        <translation>Con {the digit} en {cell}, todas las jaulas pueden sumar su total.</translation>
    </message>
    <message>
        <source>To rule out {the digit} in {cell}, it would need to be wrong however the pattern turns out. No pattern here shows that.</source>
        <translation>Para descartar {the digit} de {cell}, tendría que ser falso en todos los casos del patrón. Aquí ningún patrón lo demuestra.</translation>
    </message>
    <message>
        <source>Nothing makes {cell} {the digit}. That cell can also be {or others}, and {in house} {the digit} can also go in {or elsewhere}.</source>
        <translation>Nada obliga a poner {the digit} en {cell}. Esa casilla también puede ser {or others} y, {in house}, {the digit} cabe además en {or elsewhere}.</translation>
    </message>
    <message>
        <source>With {the digit} in {cell}, every rule can still be kept, as far as this technique can tell.</source>
        <translation>Con {the digit} en {cell}, esta técnica no encuentra ninguna regla que se incumpla.</translation>
    </message>
</context>
<context>
    <name>OpenSudoku</name>
    <message>
        <source>These cells are in version %1 of OpenSudoku&apos;s format, and only 1 to 5 can be read.</source>
        <translation>Estas casillas están en la versión %1 del formato de OpenSudoku y solo se pueden leer de la 1 a la 5.</translation>
    </message>
</context>
<context>
    <name>PagePainter</name>
    <message>
        <source>Answers</source>
        <translation>Soluciones</translation>
    </message>
    <message>
        <source>Worked solution: %1</source>
        <extracomment>%1 describes the puzzle.</extracomment>
        <translation>Resolución paso a paso: %1</translation>
    </message>
</context>
<context>
    <name>Paper</name>
    <message>
        <source>Name:</source>
        <translation>Nombre:</translation>
    </message>
    <message>
        <source>Date:</source>
        <translation>Fecha:</translation>
    </message>
</context>
<context>
    <name>Path</name>
    <message>
        <source>Lesson: %1</source>
        <extracomment>%1 is a technique, or a lesson&apos;s title.</extracomment>
        <translation>Lección: %1</translation>
    </message>
    <message>
        <source>Practice: %1</source>
        <extracomment>%1 is a technique.</extracomment>
        <translation>Práctica: %1</translation>
    </message>
    <message>
        <source>Revision: %1</source>
        <extracomment>%1 is a technique.</extracomment>
        <translation>Repaso: %1</translation>
    </message>
    <message>
        <source>Mixed drill</source>
        <translation>Ejercicios mezclados</translation>
    </message>
    <message>
        <source>Placement test</source>
        <translation>Prueba de nivel</translation>
    </message>
    <message>
        <source>You have come to the end of the path. This keeps it all fresh.</source>
        <translation>Has llegado al final del camino. Así no se te olvidará nada.</translation>
    </message>
    <message>
        <source>Several techniques are due for revision. You are not told which is wanted.</source>
        <translation>Toca repasar varias técnicas. No se te dice cuál hace falta.</translation>
    </message>
    <message>
        <source>It is time to see it again. Each time you get it, it waits longer to come back.</source>
        <translation>Toca volver a verla. Cada vez que la aciertas, tarda más en volver.</translation>
    </message>
    <message>
        <source>A hint had to show you this in a game.</source>
        <translation>En una partida, te la tuvo que mostrar una pista.</translation>
    </message>
    <message>
        <source>A review found that you missed this in a game.</source>
        <translation>Según una revisión, la pasaste por alto en una partida.</translation>
    </message>
    <message>
        <source>It is the easiest thing that is still new to you.</source>
        <translation>Es lo más fácil de todo lo que aún no conoces.</translation>
    </message>
    <message numerus="yes">
        <source>Get %n more in a row, with no help, to master it.</source>
        <translation>
            <numerusform>Acierta un ejercicio más, sin ayuda, para dominarla.</numerusform>
            <numerusform>Acierta %n ejercicios seguidos más, sin ayuda, para dominarla.</numerusform>
        </translation>
    </message>
    <message>
        <source>Due for revision</source>
        <translation>Toca repasarla</translation>
    </message>
    <message numerus="yes">
        <source>✓ Back in %n day(s)</source>
        <translation>
            <numerusform>✓ Repaso mañana</numerusform>
            <numerusform>✓ Repaso en %n días</numerusform>
        </translation>
    </message>
    <message>
        <source>Getting there</source>
        <translation>Por buen camino</translation>
    </message>
    <message>
        <source>Needs practice</source>
        <translation>Hay que practicarla</translation>
    </message>
    <message>
        <source>✓ Known</source>
        <translation>✓ Conocida</translation>
    </message>
</context>
<context>
    <name>PatternTeller</name>
    <message>
        <source>Count the digits that can fill {cells}.</source>
        <translation>Cuenta los números que pueden llenar {cells}.</translation>
    </message>
    <message>
        <source>{in house}, they can take {the digits} once each.</source>
        <translation>{in house}, pueden tener {the digits}, una sola vez cada uno.</translation>
    </message>
    <message>
        <source>Likewise, it goes in {one}, or else in {other}.</source>
        <translation>Del mismo modo, va en {one} o en {other}.</translation>
    </message>
    <message>
        <source>{in house}, {the digit} can only go in {or cells}. Those cells are {in other} too, so {other} gets its {digit} there.</source>
        <translation>{in house}, {the digit} solo puede ir en {or cells}. Como esas casillas también están {in other}, ahí va el {digit} {of other}.</translation>
    </message>
    <message>
        <source>{cells} can only be {or digits}. With as many cells as digits, they use those digits up {in house}.</source>
        <translation>{cells} solo pueden ser {or digits}. Como hay tantas casillas como números, los agotan {in house}.</translation>
    </message>
    <message>
        <source>{in house}, {the digits} fit only in {cells}. With as many digits as cells, they leave no room there for any other.</source>
        <translation>{in house}, {the digits} solo caben en {cells}. Como hay tantos números como casillas, no dejan sitio para ningún otro.</translation>
    </message>
    <message>
        <source>{base} each need {the digit}, and have room for it only {in cover}. They must take one line each, which uses it up {in hit}.</source>
        <extracomment>{base} lists some rows and {cover} as many columns, or the other way round.</extracomment>
        <translation>{base} necesitan {the digit}, que solo les cabe {in cover}. Cada una debe ocupar una de esas líneas, y así lo agotan {in hit}.</translation>
    </message>
    <message>
        <source>If {the digit} is in {or fins}, that uses it up {common}. If not, {base} have room for it only {in cover}, and must take one line each. That uses it up {in hit}.</source>
        <extracomment>{common} reads &quot;in box 6&quot;.</extracomment>
        <translation>Si {the digit} está en {or fins}, ya queda agotado {common}. Si no, {base} solo tienen sitio para él {in cover}, y cada una debe ocupar una de esas líneas. Así lo agotan {in hit}.</translation>
    </message>
    <message>
        <source>{pair} cannot both be {digit}, as both are {common}.</source>
        <extracomment>{common} reads &quot;in row A&quot;.</extracomment>
        <translation>{pair} no pueden ser {digit} a la vez, porque las dos están {common}.</translation>
    </message>
    <message>
        <source>Each of these houses has just two places for {the digit}: {houses}. So it goes either in {one}, or else in {other}.</source>
        <translation>{the digit} solo tiene dos sitios en cada uno de estos grupos: {houses}. Así, va o bien en {one}, o bien en {other}.</translation>
    </message>
    <message>
        <source>So it is not in the [first|first set].</source>
        <translation>Por tanto, no está en el [first|primer conjunto].</translation>
    </message>
    <message>
        <source>So it is in the [second|second set] or in the [fourth|fourth].</source>
        <translation>Por tanto, está en el [second|segundo conjunto] o en el [fourth|cuarto].</translation>
    </message>
    <message>
        <source>The [first|first set] would leave room for neither the [third|third] nor the [fourth|fourth].</source>
        <translation>El [first|primer conjunto] no dejaría sitio ni al [third|tercero] ni al [fourth|cuarto].</translation>
    </message>
    <message>
        <source>They have no other candidates. That makes only {count} digits for {count} cells, so each digit is used up in its house.</source>
        <translation>No tienen más candidatos. Son solo {count} números para {count} casillas, de modo que cada número queda agotado en su grupo.</translation>
    </message>
    <message>
        <source>{base} have room for {the digit} only {in cover}. So it is in {one}, or else in {other}. Either way, that uses it up {in hit}.</source>
        <translation>{base} solo tienen sitio para {the digit} {in cover}. O bien está en {one}, o bien en {other}. En ambos casos, ya queda puesto {in hit}.</translation>
    </message>
    <message>
        <source>If {the digit} is in {or fins}, that uses it up {common}. Suppose that it is not.</source>
        <translation>Si {the digit} está en {or fins}, ya queda agotado {common}. Supongamos que no es así.</translation>
    </message>
    <message>
        <source>{base} need {the digit} once each, and share no place for it. Their places all lie in as many houses, {cover}, so that uses it up {in hit}.</source>
        <extracomment>{base} lists some houses, and {cover} as many others.</extracomment>
        <translation>{the digit} tiene que ir una vez en cada uno de estos grupos, que no comparten ningún sitio para él: {base}. Todos esos sitios están en otros tantos grupos, {cover}, de modo que queda agotado {in hit}.</translation>
    </message>
</context>
<context>
    <name>PdfOutput</name>
    <message>
        <source>It is also an input, and an input is never replaced.</source>
        <translation>También es una entrada, y las entradas no se sobrescriben.</translation>
    </message>
    <message>
        <source>The system says: %1</source>
        <extracomment>%1 is the operating system&apos;s message.</extracomment>
        <translation>El sistema dice: %1</translation>
    </message>
    <message>
        <source>It is a folder, not a file.</source>
        <translation>Es una carpeta, no un archivo.</translation>
    </message>
    <message>
        <source>It exists and is not a PDF, so it is left as it is. Choose another name.</source>
        <translation>Ya existe y no es un PDF: se deja como está. Elige otro nombre.</translation>
    </message>
    <message>
        <source>A terminal cannot show a PDF. Send it to a file or a pipe.</source>
        <translation>Un terminal no puede mostrar un PDF. Envíalo a un archivo o a una tubería.</translation>
    </message>
    <message>
        <source>Standard output</source>
        <translation>La salida estándar</translation>
    </message>
</context>
<context>
    <name>Pen</name>
    <message>
        <source>The rule “%1” needs a line with two ends, so it cannot close into a loop.</source>
        <translation>La regla «%1» necesita una línea con dos extremos, de modo que no puede formar un circuito.</translation>
    </message>
    <message>
        <source>The rule “%1” goes in threes, so a loop needs 3, 6, 9 or another multiple of 3 cells. This one has %2.</source>
        <translation>La regla «%1» va de tres en tres, de modo que un circuito debe tener 3, 6 o 9 casillas, u otro múltiplo de 3. Este tiene %2.</translation>
    </message>
    <message>
        <source>The rule “%1” goes in twos, so a loop needs an even number of cells. This one has %2.</source>
        <translation>La regla «%1» va de dos en dos, de modo que un circuito debe tener un número par de casillas. Este tiene %2.</translation>
    </message>
</context>
<context>
    <name>Primer</name>
    <message>
        <source>This small sudoku uses the digits 1 to 4.</source>
        <translation>Este sudoku pequeño usa los números del 1 al 4.</translation>
    </message>
    <message>
        <source>Now every [row|row], [column|column] and [box|box] has each digit once.</source>
        <translation>Ahora cada número aparece una sola vez en cada [row|fila], [column|columna] y [box|bloque].</translation>
    </message>
    <message>
        <source>That is {cell}, {in houses}.</source>
        <translation>Esa es {cell}, {in houses}.</translation>
    </message>
    <message>
        <source>The cell where {row} crosses {column} is called {cell}.</source>
        <translation>La casilla donde {row} se cruza con {column} se llama {cell}.</translation>
    </message>
    <message>
        <source>The edges of the board name each row and column. Click the cell where {row} crosses {column}.</source>
        <translation>En los bordes de la cuadrícula está el nombre de cada fila y de cada columna. Haz clic en la casilla donde {row} se cruza con {column}.</translation>
    </message>
    <message>
        <source>Now click {cell}.</source>
        <translation>Ahora haz clic en {cell}.</translation>
    </message>
    <message>
        <source>Boxes are counted as you read, from the top left. Click any cell {of house}.</source>
        <translation>Los bloques se numeran en orden de lectura, desde arriba a la izquierda. Haz clic en cualquier casilla {of house}.</translation>
    </message>
    <message>
        <source>That is {house}.</source>
        <translation>Eso es {house}.</translation>
    </message>
    <message>
        <source>What could go in {cell}? Under the board, choose each digit that is not yet {in nor houses}.</source>
        <translation>¿Qué podría ir en {cell}? Elige debajo de la cuadrícula cada número que aún no esté {in nor houses}.</translation>
    </message>
    <message>
        <source>{cell} can be {or digits}. We cannot tell which yet, so we note them in small figures.</source>
        <translation>{cell} puede ser {or digits}. Como aún no sabemos cuál, los anotamos en pequeño.</translation>
    </message>
    <message>
        <source>The other empty cells now have their notes too. Click one that has a single note.</source>
        <translation>Ahora las demás casillas vacías también tienen sus notas. Haz clic en una con una sola nota.</translation>
    </message>
    <message>
        <source>A cell with a single note must be that digit. With notes, the basic filler is there to be seen.</source>
        <translation>Si una casilla solo tiene una nota, ese es su número. Con notas, el relleno básico salta a la vista.</translation>
    </message>
    <message>
        <source>{cell} can still be {or digits}.</source>
        <translation>{cell} aún puede ser {or digits}.</translation>
    </message>
    <message>
        <source>This grid is solved. Click {the digits} {in rows}.</source>
        <translation>Esta cuadrícula está resuelta. Haz clic en {the digits} {of rows}.</translation>
    </message>
    <message>
        <source>Swap those two digits in {cells}, and every row, column and box still has each digit once. So a puzzle must give at least one of these four cells, or it would have two solutions. They are an unavoidable set.</source>
        <translation>Si intercambias esos dos números en {cells}, cada número sigue apareciendo una sola vez en cada fila, columna y bloque. Por tanto, al menos una de esas cuatro casillas debe llevar un número inicial; si no, habría dos soluciones. Forman un conjunto inevitable.</translation>
    </message>
    <message>
        <source>That is {the there}, {in row}.</source>
        <translation>Ese es {the there} {of row}.</translation>
    </message>
    <message>
        <source>So {seen} cannot be {digit}, though no row, column or box says so.</source>
        <translation>Por tanto, no puede haber ningún {digit} en {seen}, aunque no lo impida ninguna fila, columna ni bloque.</translation>
    </message>
    <message>
        <source>{from} is {digit}. Click each empty cell that cannot be {digit} because of that rule alone.</source>
        <translation>{from} es {digit}. Haz clic en cada casilla vacía que, solo por esa regla, no pueda ser {digit}.</translation>
    </message>
    <message>
        <source>{cell} is not empty.</source>
        <translation>{cell} no está vacía.</translation>
    </message>
    <message>
        <source>{cell} already shares a row, a column or a box with {from}.</source>
        <translation>{cell} ya comparte fila, columna o bloque con {from}.</translation>
    </message>
    <message>
        <source>That rule does not join {cell} to {from}.</source>
        <translation>Esa regla no relaciona {cell} con {from}.</translation>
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
        <translation>Ficha %1</translation>
    </message>
</context>
<context>
    <name>Program</name>
    <message>
        <source>A puzzle, a picture of one, a collection or a saved game to open.</source>
        <translation>El sudoku, la imagen, la colección o la partida guardada que se abrirá.</translation>
    </message>
</context>
<context>
    <name>ProgressStore</name>
    <message>
        <source>Your progress could not be saved in %1. %2</source>
        <extracomment>%1 is a folder, and %2 a sentence that gives the cause.</extracomment>
        <translation>No se ha podido guardar tu progreso en %1. %2</translation>
    </message>
    <message>
        <source>Another window of Pas a Pas is using the file.</source>
        <translation>Otra ventana de Pas a Pas está usando el archivo.</translation>
    </message>
    <message>
        <source>Your progress could not be read. %1</source>
        <extracomment>%1 is some sentences that give the cause and name the file.</extracomment>
        <translation>No se ha podido leer tu progreso. %1</translation>
    </message>
</context>
<context>
    <name>PuzzleLinks</name>
    <message>
        <source>This link is cut short or damaged, or unpacks to more than %L1 characters. Copy the whole of it again, on one line.</source>
        <translation>Este enlace está cortado o dañado, o pasa de %L1 caracteres al descomprimirlo. Vuelve a copiarlo entero, en una sola línea.</translation>
    </message>
    <message>
        <source>This SudokuPad puzzle is cut short or damaged, or has more than %L1 characters or %2 levels. Copy the whole of it again, on one line.</source>
        <translation>Este sudoku de SudokuPad está cortado o dañado, o tiene más de %L1 caracteres o de %2 niveles. Vuelve a copiarlo entero, en una sola línea.</translation>
    </message>
</context>
<context>
    <name>PuzzleReader</name>
    <message>
        <source>The file is longer than %L1 characters.</source>
        <translation>El archivo tiene más de %L1 caracteres.</translation>
    </message>
</context>
<context>
    <name>Questions</name>
    <message>
        <source>We are at a dead end: what must we take back?</source>
        <translation>Estamos en un callejón sin salida: ¿qué hay que deshacer?</translation>
    </message>
    <message>
        <source>What comes next?</source>
        <translation>¿Y ahora qué?</translation>
    </message>
    <message>
        <source>Look at {cell}: which digits could go there, and can we tell which is right?</source>
        <translation>Mira {cell}: ¿qué números pueden ir ahí? ¿Sabemos cuál es el bueno?</translation>
    </message>
    <message>
        <source>Look at {house}: where can {the digit} go?</source>
        <translation>Mira {house}: ¿dónde puede ir {the digit}?</translation>
    </message>
    <message>
        <source>Look at {cells}: which digit can go there?</source>
        <translation>Mira {cells}: ¿qué número puede ir ahí?</translation>
    </message>
    <message>
        <source>Look at the framed cells: can they make their total?</source>
        <translation>Mira las casillas enmarcadas: ¿pueden sumar su total?</translation>
    </message>
    <message>
        <source>Look at the framed cells: can they keep their rule?</source>
        <translation>Mira las casillas enmarcadas: ¿pueden cumplir su regla?</translation>
    </message>
</context>
<context>
    <name>ReadError</name>
    <message>
        <source>Line %1: %2</source>
        <extracomment>%2 is a sentence that gives the cause.</extracomment>
        <translation>Línea %1: %2</translation>
    </message>
    <message>
        <source>Among the candidates of cell %1, “%2” is out of its place.</source>
        <translation>Entre los candidatos de la casilla %1, «%2» está fuera de sitio.</translation>
    </message>
    <message>
        <source>Cell %1 is “%2”, which is neither a digit nor a blank.</source>
        <translation>La casilla %1 contiene «%2», que no es un número ni una casilla vacía.</translation>
    </message>
    <message numerus="yes">
        <source>The puzzle has %n cell(s), and it needs %1.</source>
        <translation>
            <numerusform>El sudoku tiene %n casilla y debe tener %1.</numerusform>
            <numerusform>El sudoku tiene %n casillas y debe tener %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This row has %n cell(s), and it needs %1.</source>
        <translation>
            <numerusform>Esta fila tiene %n casilla y debe tener %1.</numerusform>
            <numerusform>Esta fila tiene %n casillas y debe tener %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The grid that starts here has %n row(s), and it needs %1.</source>
        <translation>
            <numerusform>La cuadrícula que empieza aquí tiene %n fila y debe tener %1.</numerusform>
            <numerusform>La cuadrícula que empieza aquí tiene %n filas y debe tener %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The file is nested more than %1 levels deep.</source>
        <translation>El archivo tiene más de %1 niveles de anidamiento.</translation>
    </message>
    <message>
        <source>A part of the XML is longer than %L1 bytes.</source>
        <translation>Una parte del XML tiene más de %L1 bytes.</translation>
    </message>
    <message>
        <source>The XML is cut short or malformed here.</source>
        <translation>El XML está cortado o mal formado en este punto.</translation>
    </message>
    <message>
        <source>Cell %1 is “%2”, which is neither a blank nor one of this board&apos;s %3 digits.</source>
        <translation>La casilla %1 contiene «%2», que no es una casilla vacía ni uno de los %3 números de este tablero.</translation>
    </message>
    <message>
        <source>The grids that start here have %1 rows between them, and each needs %2. Put an empty line between one and the next.</source>
        <translation>Las cuadrículas que empiezan aquí suman %1 filas y cada una necesita %2. Deja una línea vacía entre una y otra.</translation>
    </message>
    <message>
        <source>With its empty rows or columns, the grid could lie in more than one place in this table. Put a dot or a 0 in its empty cells.</source>
        <translation>Al tener filas o columnas vacías, la cuadrícula encaja en más de un lugar de esta tabla. Pon un punto o un 0 en las casillas vacías.</translation>
    </message>
    <message numerus="yes">
        <source>Row %1 has %n cell(s), and it needs %2.</source>
        <translation>
            <numerusform>La fila %1 tiene %n casilla y debe tener %2.</numerusform>
            <numerusform>La fila %1 tiene %n casillas y debe tener %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>The title or the author was left out, because the file is not in UTF-8. To keep them, save it as UTF-8.</source>
        <translation>Se ha omitido el título o el autor porque el archivo no está en UTF-8. Para conservarlos, guárdalo en UTF-8.</translation>
    </message>
    <message>
        <source>A board of %1×%1 is too large. The largest is %2×%2.</source>
        <translation>Un tablero de %1×%1 es demasiado grande. El mayor es de %2×%2.</translation>
    </message>
    <message>
        <source>This is a samurai, of several grids that overlap. Pas a Pas holds only one grid.</source>
        <translation>Esto es un samurái, con varias cuadrículas que se superponen. Pas a Pas solo admite una cuadrícula.</translation>
    </message>
    <message>
        <source>This record has no puzzle that can be read.</source>
        <translation>Este registro no tiene ningún sudoku que se pueda leer.</translation>
    </message>
    <message>
        <source>The puzzle in “%1” cannot be read.</source>
        <translation>El sudoku de «%1» no se puede leer.</translation>
    </message>
    <message>
        <source>This has a solution, but no puzzle beside it.</source>
        <translation>Aquí hay una solución, pero ningún sudoku al lado.</translation>
    </message>
    <message>
        <source>This has a grid and a mask, and it is not clear which of its digits are given. Save the puzzle with only its givens.</source>
        <translation>Aquí hay una cuadrícula y una máscara, y no queda claro cuáles de sus números son los iniciales. Guarda el sudoku solo con los números iniciales.</translation>
    </message>
    <message>
        <source>This puzzle has a rule or a board, “%1”, that Pas a Pas cannot read.</source>
        <translation>Este sudoku tiene una regla o un tablero, «%1», que Pas a Pas no sabe leer.</translation>
    </message>
    <message>
        <source>These lines could be read as more than one grid. Take away any labels and titles, and put an empty line between one grid and the next.</source>
        <translation>Estas líneas se pueden leer como más de una cuadrícula. Quita las etiquetas y los títulos, y deja una línea vacía entre una cuadrícula y la siguiente.</translation>
    </message>
    <message>
        <source>A spreadsheet rounded this puzzle to a number, and its digits are lost. Export it again from its source, with the column set to text.</source>
        <translation>Una hoja de cálculo ha redondeado este sudoku como si fuera un solo número, y sus cifras se han perdido. Vuelve a exportarlo desde el original, con la columna en formato de texto.</translation>
    </message>
    <message>
        <source>The setter&apos;s text takes more than %L1 bytes, or there are more than %L2 drawings, or %L3 points in them.</source>
        <translation>El texto del autor ocupa más de %L1 bytes, o hay más de %L2 dibujos, o más de %L3 puntos entre todos.</translation>
    </message>
    <message>
        <source>The puzzle has more than %1 rules.</source>
        <translation>El sudoku tiene más de %1 reglas.</translation>
    </message>
    <message>
        <source>A board of %1×%2 is too large. The largest is %3×%3.</source>
        <translation>Un tablero de %1×%2 es demasiado grande. El máximo es %3×%3.</translation>
    </message>
</context>
<context>
    <name>ReviewTeller</name>
    <message>
        <source>Single</source>
        <translation>Evidente</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Patrón</translation>
    </message>
    <message>
        <source>Leap</source>
        <translation>Salto</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>Error</translation>
    </message>
    <message>
        <source>Only a game whose puzzle has one solution, by rules that have all been read, can be reviewed.</source>
        <translation>Solo se puede revisar una partida si el sudoku tiene una sola solución y se han leído todas sus reglas.</translation>
    </message>
    <message>
        <source>No digit has been written yet.</source>
        <translation>Todavía no se ha escrito ningún número.</translation>
    </message>
    <message>
        <source>[row|Singles: {singles}]. [placed|Patterns: {patterns}]. [guess|Leaps: {leaps}]. [clash|Wrong: {wrong}].</source>
        <translation>[row|Evidentes: {singles}]. [placed|Patrones: {patterns}]. [guess|Saltos: {leaps}]. [clash|Errores: {wrong}].</translation>
    </message>
    <message>
        <source>Your digits called for: {techniques}.</source>
        <translation>Tus números requerían: {techniques}.</translation>
    </message>
    <message>
        <source>Nothing in it needs a second look.</source>
        <translation>No hay nada que haga falta volver a mirar.</translation>
    </message>
    <message numerus="yes">
        <source>%n moment(s) are worth a second look.</source>
        <translation>
            <numerusform>Hay un momento que vale la pena volver a mirar.</numerusform>
            <numerusform>Hay %n momentos que vale la pena volver a mirar.</numerusform>
        </translation>
    </message>
    <message>
        <source>{digit} was filled in for you, and followed from a wrong digit.</source>
        <translation>El programa escribió {digit}, que venía de un número incorrecto.</translation>
    </message>
    <message>
        <source>{digit} was filled in for you.</source>
        <translation>El programa escribió {digit}.</translation>
    </message>
    <message>
        <source>{digit} was a single: {techniques}.</source>
        <translation>{digit} era evidente: {techniques}.</translation>
    </message>
    <message>
        <source>{digit} followed in a few singles, or from what a hint had struck.</source>
        <translation>{digit} salía de unas pocas casillas evidentes, o de lo que había tachado una pista.</translation>
    </message>
    <message>
        <source>{digit} followed from: {techniques}.</source>
        <translation>{digit} se deducía con: {techniques}.</translation>
    </message>
    <message>
        <source>{digit} was right, but not proved yet: no short reasoning led to it.</source>
        <translation>{digit} era correcto, pero aún no estaba demostrado: ningún razonamiento corto llevaba a él.</translation>
    </message>
    <message>
        <source>You tried {digit} beyond the bookmark, and it was not the one.</source>
        <translation>Probaste {digit} después del marcador, y no era el bueno.</translation>
    </message>
    <message>
        <source>{digit} was wrong, and you undid it.</source>
        <translation>{digit} era incorrecto, y lo deshiciste.</translation>
    </message>
    <message>
        <source>{digit} was wrong. It may have followed from an earlier wrong digit.</source>
        <translation>{digit} era incorrecto. Quizá venía de un número incorrecto anterior.</translation>
    </message>
    <message>
        <source>{digit} was wrong.</source>
        <translation>{digit} era incorrecto.</translation>
    </message>
    <message numerus="yes">
        <source>It came after a pause of %n minute(s).</source>
        <translation>
            <numerusform>Antes hubo una pausa de un minuto.</numerusform>
            <numerusform>Antes hubo una pausa de %n minutos.</numerusform>
        </translation>
    </message>
    <message>
        <source>There was no short step on the board.</source>
        <translation>No había ningún paso corto.</translation>
    </message>
    <message>
        <source>A single was there to be seen: {technique}.</source>
        <translation>Había una casilla evidente: {technique}.</translation>
    </message>
    <message>
        <source>The way to the next digit needed: {technique}.</source>
        <translation>Para llegar al número siguiente hacía falta: {technique}.</translation>
    </message>
</context>
<context>
    <name>RuleReasons</name>
    <message>
        <source>{other} cannot be {nor digits}.</source>
        <translation>{other} no puede ser {nor digits}.</translation>
    </message>
    <message numerus="yes">
        <source>{anchor} is {own}, so {cells} is at least {limits}.</source>
        <extracomment>{cells} and {limits} are lists of the same length.</extracomment>
        <translation>
            <numerusform>{anchor} es {own}, luego {cells} vale como mínimo {limits}.</numerusform>
            <numerusform>{anchor} es {own}, luego {cells} valen como mínimo {limits}, respectivamente.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{anchor} is at least {own}, so {cells} is at least {limits}.</source>
        <translation>
            <numerusform>{anchor} vale como mínimo {own}, luego {cells} vale como mínimo {limits}.</numerusform>
            <numerusform>{anchor} vale como mínimo {own}, luego {cells} valen como mínimo {limits}, respectivamente.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{anchor} is {own}, so {cells} is at most {limits}.</source>
        <translation>
            <numerusform>{anchor} es {own}, luego {cells} vale como máximo {limits}.</numerusform>
            <numerusform>{anchor} es {own}, luego {cells} valen como máximo {limits}, respectivamente.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{anchor} is at most {own}, so {cells} is at most {limits}.</source>
        <translation>
            <numerusform>{anchor} vale como máximo {own}, luego {cells} vale como máximo {limits}.</numerusform>
            <numerusform>{anchor} vale como máximo {own}, luego {cells} valen como máximo {limits}, respectivamente.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{across} makes {whole}.</source>
        <extracomment>{whole} reads &quot;1 + 2 = 3&quot;, or just &quot;3&quot;.</extracomment>
        <translation>
            <numerusform>{across} vale {whole}.</numerusform>
            <numerusform>{across} suman {whole}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{across} makes at most {whole}.</source>
        <translation>
            <numerusform>{across} vale como máximo {whole}.</numerusform>
            <numerusform>{across} suman como máximo {whole}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{across} makes at least {whole}.</source>
        <translation>
            <numerusform>{across} vale como mínimo {whole}.</numerusform>
            <numerusform>{across} suman como mínimo {whole}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{others} makes at least {addition}, so {cells} is at most {limit}.</source>
        <translation>
            <numerusform>{others} vale como mínimo {addition}, luego {cells} vale como máximo {limit}.</numerusform>
            <numerusform>{others} suman como mínimo {addition}, luego {cells} vale como máximo {limit}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{others} makes at most {addition}, so {cells} is at least {limit}.</source>
        <translation>
            <numerusform>{others} vale como máximo {addition}, luego {cells} vale como mínimo {limit}.</numerusform>
            <numerusform>{others} suman como máximo {addition}, luego {cells} vale como mínimo {limit}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each of {cells} is at most {limit}, as the other cell(s) make at least {addition}.</source>
        <translation>
            <numerusform>{cells} valen como máximo {limit} cada una, porque la otra vale como mínimo {addition}.</numerusform>
            <numerusform>{cells} valen como máximo {limit} cada una, porque las demás suman como mínimo {addition}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each of {cells} is at least {limit}, as the other cell(s) make at most {addition}.</source>
        <translation>
            <numerusform>{cells} valen como mínimo {limit} cada una, porque la otra vale como máximo {addition}.</numerusform>
            <numerusform>{cells} valen como mínimo {limit} cada una, porque las demás suman como máximo {addition}.</numerusform>
        </translation>
    </message>
    <message>
        <source>That is {equation}.</source>
        <extracomment>{equation} reads &quot;2 + A1 + 3 = 9&quot;.</extracomment>
        <translation>Es decir, {equation}.</translation>
    </message>
    <message>
        <source>With the candidates shown, no such set has {nor the digits}.</source>
        <translation>Con los candidatos que se ven, ninguna combinación así tiene {nor the digits}.</translation>
    </message>
    <message>
        <source>With the candidates shown, they can only be {or sets}.</source>
        <extracomment>{sets} reads &quot;3-4-5 or 4-5-6&quot;.</extracomment>
        <translation>Con los candidatos que se ven, solo pueden llevar {or sets}.</translation>
    </message>
    <message>
        <source>There {the digit} fits only in {cells}.</source>
        <translation>Entre esas casillas, {the digit} solo cabe en {cells}.</translation>
    </message>
    <message>
        <source>Only {cells} can take {the digits}, and all of them are needed.</source>
        <translation>Solo {cells} admiten {the digits}, y no sobra ninguna casilla.</translation>
    </message>
    <message>
        <source>Neither end is below {lowest} or above {highest}.</source>
        <translation>Ningún extremo es menor que {lowest} ni mayor que {highest}.</translation>
    </message>
    <message>
        <source>In that order, {cells} can only be {or ways}.</source>
        <extracomment>{ways} reads &quot;1-2-3 or 2-1-3&quot;.</extracomment>
        <translation>En ese orden, {cells} solo pueden ser {or ways}.</translation>
    </message>
    <message>
        <source>That [clash|breaks the rule].</source>
        <translation>Eso [clash|incumple la regla].</translation>
    </message>
    <message numerus="yes">
        <source>The rule would allow {or digits} too, but {cell} has no such candidate.</source>
        <translation>
            <numerusform>La regla también permitiría {or the digits}, pero no es candidato en {cell}.</numerusform>
            <numerusform>La regla también permitiría {or the digits}, pero ninguno es candidato en {cell}.</numerusform>
        </translation>
    </message>
    <message>
        <source>No digit is half or double {nor the digits}.</source>
        <translation>Ningún número es la mitad ni el doble {of nor digits}.</translation>
    </message>
    <message>
        <source>No digit is that far from {nor the digits}.</source>
        <translation>Ningún número está tan lejos {of nor digits}.</translation>
    </message>
    <message>
        <source>No other digit makes that total with {nor the digits}.</source>
        <translation>Ningún otro número da esa suma con {nor the digits}.</translation>
    </message>
    <message>
        <source>No digit is in that relation to {nor the digits}.</source>
        <translation>Ningún número guarda esa relación con {nor the digits}.</translation>
    </message>
    <message>
        <source>If {or cells} were {or digits}, the other would have to repeat it.</source>
        <translation>Si {or cells} fuera {or digits}, la otra tendría que repetir el número.</translation>
    </message>
    <message>
        <source>If {or cells} were {or digits}, the other would have to be {or partners}, and neither can.</source>
        <translation>Si {or cells} fuera {or digits}, la otra tendría que ser {or partners}, y ninguna de las dos puede serlo.</translation>
    </message>
    <message>
        <source>{others} counts for at least {addition}, so {cells} is at most {limit}.</source>
        <translation>{others} aporta como mínimo {addition}, luego {cells} vale como máximo {limit}.</translation>
    </message>
    <message>
        <source>{others} counts for at most {addition}, so {cells} is at least {limit}.</source>
        <translation>{others} aporta como máximo {addition}, luego {cells} vale como mínimo {limit}.</translation>
    </message>
    <message>
        <source>They need {the digit}, and it fits only in {cell}.</source>
        <translation>Hace falta {the digit}, que solo cabe en {cell}.</translation>
    </message>
    <message>
        <source>As {inner} is less than {end}, so is all the line, and {other} is the least.</source>
        <translation>Como {inner} vale menos que {end}, toda la línea también, y {other} tiene el número más bajo.</translation>
    </message>
    <message>
        <source>As {inner} is greater than {end}, so is all the line, and {other} is the greatest.</source>
        <translation>Como {inner} vale más que {end}, toda la línea también, y {other} tiene el número más alto.</translation>
    </message>
    <message>
        <source>If {cell} were {or close}, no candidate of {other} would be far enough from it.</source>
        <translation>Si {cell} fuera {or close}, ningún candidato de {other} quedaría lo bastante lejos.</translation>
    </message>
    <message>
        <source>If {cell} were {or crowding}, {or crowded} could not keep the rule.</source>
        <translation>Si {cell} fuera {or crowding}, {or crowded} no podría cumplir la regla.</translation>
    </message>
    <message>
        <source>If {cell} were {or crowding}, {or crowded} could not keep the rule, whatever {other} is.</source>
        <translation>Si {cell} fuera {or crowding}, {or crowded} no podría cumplir la regla, valiera lo que valiera {other}.</translation>
    </message>
    <message>
        <source>With {or the digits} on the line, the diamonds would be both above it or both below, and could not differ by that much.</source>
        <translation>Con {or the digits} en la línea, los rombos tendrían que ser los dos mayores o los dos menores, y no podrían diferir tanto.</translation>
    </message>
    <message numerus="yes">
        <source>{cells} is {digits}</source>
        <extracomment>Clauses of a sentence.</extracomment>
        <translation>
            <numerusform>{cells} es {digits}</numerusform>
            <numerusform>{cells} son {digits}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{cells} cannot be {nor digits}</source>
        <translation>
            <numerusform>{cells} no puede ser {nor digits}</numerusform>
            <numerusform>{cells} no pueden ser {nor digits}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{cells} can only be {or digits}</source>
        <translation>
            <numerusform>{cells} solo puede ser {or digits}</numerusform>
            <numerusform>{cells} solo pueden ser {or digits}</numerusform>
        </translation>
    </message>
    <message>
        <source>With the candidates shown, the only way is {way}.</source>
        <extracomment>{way} reads &quot;A1 = 5 and A2 = 3&quot;.</extracomment>
        <translation>Con los candidatos que se ven, la única posibilidad es {way}.</translation>
    </message>
    <message>
        <source>{or the digits} in {or cells}</source>
        <extracomment>An item of a list.</extracomment>
        <translation>{or the digits} en {or cells}</translation>
    </message>
    <message>
        <source>With {or tries}, the line could not be filled without repeating a digit.</source>
        <translation>Con {or tries}, la línea no se podría rellenar sin repetir algún número.</translation>
    </message>
    <message>
        <source>With {or tries}, the candidates of the other cells could not keep the rule.</source>
        <translation>Con {or tries}, los candidatos de las demás casillas no permitirían cumplir la regla.</translation>
    </message>
    <message>
        <source>Counting up from {the own} in {anchor}, [clash|{cell} would have to be at least {least}], which it cannot.</source>
        <translation>Si contamos a partir {of own} de {anchor}, [clash|{cell} tendría que valer como mínimo {least}], y no es posible.</translation>
    </message>
    <message numerus="yes">
        <source>But [clash|{across} makes at most {whole}].</source>
        <translation>
            <numerusform>Pero [clash|{across} vale como máximo {whole}].</numerusform>
            <numerusform>Pero [clash|{across} suman como máximo {whole}].</numerusform>
        </translation>
    </message>
    <message>
        <source>[clash|The candidates that are left cannot keep the rule].</source>
        <translation>[clash|Con los candidatos que quedan no se puede cumplir la regla].</translation>
    </message>
    <message>
        <source>The count skips {the digits}, which {other} cannot be.</source>
        <translation>Al contar nos saltamos {the digits}, que {other} no admite.</translation>
    </message>
    <message>
        <source>Of those digits, {cell} has only {the digit} left.</source>
        <translation>De esos números, en {cell} solo cabe {the digit}.</translation>
    </message>
    <message>
        <source>The other {digit} fits only in {cells}.</source>
        <translation>El otro {digit} solo cabe en {cells}.</translation>
    </message>
    <message>
        <source>Those digits leave no room there for any other.</source>
        <translation>Los números del círculo no dejan sitio para ningún otro.</translation>
    </message>
    <message>
        <source>With {or tries}, the two conditions could not both be met.</source>
        <extracomment>{tries} reads &quot;the 5 in A1&quot;.</extracomment>
        <translation>Con {or tries}, no se podrían cumplir las dos condiciones.</translation>
    </message>
    <message>
        <source>That leaves at most {side} for the side with {own}.</source>
        <translation>Eso deja como máximo {side} para el lado que contiene {own}.</translation>
    </message>
    <message>
        <source>That asks at least {side} of the side with {own}.</source>
        <translation>Eso obliga al lado que contiene {own} a sumar como mínimo {side}.</translation>
    </message>
    <message>
        <source>If {cell} were {digit}, {partner} would be {needed}, but {house} already has its {needed}.</source>
        <translation>Si {cell} fuera {digit}, {partner} sería {needed}, pero {house} ya tiene {the needed}.</translation>
    </message>
    <message>
        <source>Their candidates show which digit can go where.</source>
        <translation>Los candidatos muestran dónde puede ir cada número.</translation>
    </message>
    <message>
        <source>So {cells} must make {rest}.</source>
        <translation>Por tanto, {cells} tienen que sumar {rest}.</translation>
    </message>
    <message>
        <source>With different digits, {rest} can only be {or sets}.</source>
        <extracomment>{or sets} reads &quot;1 + 4 or 2 + 3&quot;.</extracomment>
        <translation>Con números distintos, {rest} solo se obtiene con {or sets}.</translation>
    </message>
    <message>
        <source>None of those cells can be {nor taken}, so they can make {rest} only as {or sets}.</source>
        <translation>Como ninguna de esas casillas puede ser {nor taken}, solo pueden sumar {rest} con {or sets}.</translation>
    </message>
    <message>
        <source>With the candidates shown, {rest} can only be {or sets}.</source>
        <translation>Con los candidatos que se ven, {rest} solo se obtiene con {or sets}.</translation>
    </message>
    <message>
        <source>If {or cells} were {or digits}, the other cells would have to make {or rests}, and their candidates do not allow it.</source>
        <translation>Si {or cells} fuera {or digits}, las demás casillas tendrían que sumar {or rests}, y sus candidatos no lo permiten.</translation>
    </message>
    <message>
        <source>Without {the digit}, the candidates shown cannot make {rest}.</source>
        <translation>Sin {the digit}, los candidatos que se ven no pueden sumar {rest}.</translation>
    </message>
    <message>
        <source>Without {the digit}, those cells would make at least {addition}.</source>
        <translation>Sin {the digit}, esas casillas sumarían como mínimo {addition}.</translation>
    </message>
    <message>
        <source>Without {the digit}, those cells would make at most {addition}.</source>
        <translation>Sin {the digit}, esas casillas sumarían como máximo {addition}.</translation>
    </message>
    <message>
        <source>But [clash|its digits add up to {used}].</source>
        <translation>Pero [clash|los números que hay suman {used}].</translation>
    </message>
    <message>
        <source>But [clash|its digits already add up to {used}], and not every cell is filled.</source>
        <translation>Pero [clash|los números que hay ya suman {used}] y aún queda alguna casilla vacía.</translation>
    </message>
    <message>
        <source>But [clash|{cells} cannot be {rest}].</source>
        <translation>Pero [clash|{cells} no puede ser {rest}].</translation>
    </message>
    <message>
        <source>But [clash|the candidates left in {cells} cannot make that].</source>
        <translation>Pero [clash|los candidatos que quedan en {cells} no lo permiten].</translation>
    </message>
    <message>
        <source>Take {cause}.</source>
        <translation>Partimos del caso {cause}.</translation>
    </message>
    <message>
        <source>They must still grow between cells that see each other.</source>
        <translation>Aun así, si dos casillas se ven, el número tiene que crecer de una a otra.</translation>
    </message>
    <message>
        <source>{own} can be {or all}, and {theirs} can be {or ways}. No digit can repeat {common}, and with {or lost} every one of those would repeat one.</source>
        <extracomment>{common} reads &quot;in row A&quot;, and each list of sets &quot;1 + 4 or 2 + 3&quot;.</extracomment>
        <translation>{own} pueden ser {or all}. {theirs} pueden ser {or ways}. Si las primeras fueran {or lost}, siempre se repetiría algún número {common}.</translation>
    </message>
    <message>
        <source>That leaves {or left} for {own}.</source>
        <translation>Para {own} solo queda {or left}.</translation>
    </message>
    <message>
        <source>They need {the digits}, which fit only in {cells}.</source>
        <translation>Hacen falta {the digits}, que solo caben en {cells}.</translation>
    </message>
    <message>
        <source>Try it with no {digit} in {or holders}.</source>
        <translation>Probemos sin ningún {digit} en {nor holders}.</translation>
    </message>
    <message numerus="yes">
        <source>But {cells} makes [clash|at least {addition}].</source>
        <translation>
            <numerusform>Pero {cells} vale [clash|como mínimo {addition}].</numerusform>
            <numerusform>Pero {cells} suman [clash|como mínimo {addition}].</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>But {cells} makes [clash|at most {addition}].</source>
        <translation>
            <numerusform>Pero {cells} vale [clash|como máximo {addition}].</numerusform>
            <numerusform>Pero {cells} suman [clash|como máximo {addition}].</numerusform>
        </translation>
    </message>
    <message>
        <source>With {or the digits} in {or cells}, the other cells could not take the rest.</source>
        <translation>Con {or the digits} en {or cells}, las demás casillas no podrían llevar el resto.</translation>
    </message>
    <message>
        <source>With the candidates shown, {cells} can only be {or sets}.</source>
        <translation>Con los candidatos que se muestran, {cells} solo pueden ser {or sets}.</translation>
    </message>
    <message>
        <source>But every way to make {rest} has {or the taken}, and [clash|none of {cells} can take that].</source>
        <translation>Pero todas las maneras de sumar {rest} llevan {or the taken}, y [clash|eso no cabe en {nor cells}].</translation>
    </message>
    <message>
        <source>But [clash|nothing is left for {cells}].</source>
        <translation>Pero [clash|no queda nada para {cells}].</translation>
    </message>
    <message>
        <source>If {or cells} were {or digits}, {other} would have to be {or partners}, which it cannot.</source>
        <translation>Si {or cells} fuera {or digits}, {other} tendría que ser {or partners}, pero no puede serlo.</translation>
    </message>
    <message>
        <source>If {or cells} were {or digits}, {other} could not be {nor own}, and it has nothing else.</source>
        <translation>Si {or cells} fuera {or digits}, {other} no podría ser {nor own}, y no tiene más candidatos.</translation>
    </message>
</context>
<context>
    <name>RuleTeller</name>
    <message>
        <source>{in house}, {the digit} can only go in {or cells}.</source>
        <translation>{in house}, {the digit} solo puede ir en {or cells}.</translation>
    </message>
    <message>
        <source>{cell} can only be {or digits}.</source>
        <translation>{cell} solo puede ser {or digits}.</translation>
    </message>
    <message>
        <source>If {cell} is {digit}, it is not {other}.</source>
        <translation>Si {cell} es {digit}, no es {other}.</translation>
    </message>
    <message>
        <source>So {cause} would force {via}, and {struck} would repeat it {common}.</source>
        <translation>Por tanto, {cause} implicaría {via}, y {struck} lo repetiría {common}.</translation>
    </message>
    <message>
        <source>So {cause} and {struck} cannot both hold.</source>
        <translation>Por tanto, {cause} es incompatible con {struck}.</translation>
    </message>
    <message>
        <source>Wherever {the digit} goes, it ends the same way.</source>
        <translation>Vaya donde vaya {the digit}, el resultado es el mismo.</translation>
    </message>
    <message>
        <source>Look at the places left for {the digit} {in house}.</source>
        <translation>Mira dónde puede ir todavía {the digit} {in house}.</translation>
    </message>
    <message>
        <source>Look at the shaded cells.</source>
        <translation>Mira las casillas sombreadas.</translation>
    </message>
    <message>
        <source>Try it in each. What does it rule out every time?</source>
        <translation>Pruébalo en cada sitio. ¿Qué descarta en todos los casos?</translation>
    </message>
    <message>
        <source>Which digit is among them however they are filled?</source>
        <translation>¿Qué número aparece siempre, se rellenen como se rellenen?</translation>
    </message>
    <message>
        <source>What does that leave for {cell}?</source>
        <translation>¿Qué queda entonces para {cell}?</translation>
    </message>
    <message>
        <source>The same goes for {cells}.</source>
        <translation>Lo mismo vale para {cells}.</translation>
    </message>
    <message>
        <source>If {cell} is {digit}, {target} is not, as it cannot repeat {common}.</source>
        <translation>Si {cell} es {digit}, {target} no lo es, porque el número no se puede repetir {common}.</translation>
    </message>
    <message>
        <source>With {used} already placed, {rest} is left for {open}.</source>
        <translation>Una vez restado lo que ya hay ({used}), queda {rest} para {open}.</translation>
    </message>
    <message>
        <source>Likewise, {the digits} must go in {or places}.</source>
        <translation>Del mismo modo, hay que poner {the digits} en {or places}.</translation>
    </message>
    <message numerus="yes">
        <source>However they are filled, {the digits} is in {or places}.</source>
        <translation>
            <numerusform>Se rellenen como se rellenen, {the digits} está en {or places}.</numerusform>
            <numerusform>Se rellenen como se rellenen, {the digits} están en {or places}.</numerusform>
        </translation>
    </message>
    <message>
        <source>So {places} hold {the digits} between them.</source>
        <translation>Por tanto, {places} tienen que contener {the digits}.</translation>
    </message>
    <message>
        <source>So {the digits} must go in {or places}.</source>
        <translation>Por tanto, hay que poner {the digits} en {or places}.</translation>
    </message>
    <message>
        <source>Look at {sum}, and at what it must add up to.</source>
        <translation>Mira {sum} y fíjate en su total.</translation>
    </message>
    <message>
        <source>What must {open} be, for the total to come out right?</source>
        <translation>¿Cuánto debe valer {open} para que salga el total?</translation>
    </message>
    <message>
        <source>List the ways to make it. Which of them would leave {theirs} no way to make their own total?</source>
        <translation>Escribe las combinaciones posibles. ¿Cuáles impedirían que {theirs} sumaran su total?</translation>
    </message>
    <message>
        <source>List the ways to make it. Which digits does none of them use, and which do all of them use?</source>
        <translation>Haz una lista de las combinaciones. ¿Qué números no salen en ninguna y cuáles salen en todas?</translation>
    </message>
    <message>
        <source>Likewise, {cause} would force {via}.</source>
        <extracomment>{cause}, {via} and {struck} read &quot;A1 = 5&quot;, and {common} &quot;in row A&quot;.</extracomment>
        <translation>Del mismo modo, {cause} implicaría {via}.</translation>
    </message>
    <message>
        <source>So {cause} would force {via}.</source>
        <translation>Por tanto, {cause} implicaría {via}.</translation>
    </message>
    <message>
        <source>Likewise, {cause} would force {via}, and {struck} would repeat it {common}.</source>
        <translation>Del mismo modo, {cause} implicaría {via}, y {struck} lo repetiría {common}.</translation>
    </message>
    <message>
        <source>Likewise, {cause} and {struck} cannot both hold.</source>
        <translation>Del mismo modo, {cause} es incompatible con {struck}.</translation>
    </message>
    <message>
        <source>Wherever {the digit} goes, {or holders} is then {other}.</source>
        <translation>Vaya donde vaya {the digit}, {or holders} tiene que ser {other}.</translation>
    </message>
    <message>
        <source>That fails in the same way.</source>
        <translation>Eso falla del mismo modo.</translation>
    </message>
    <message>
        <source>With {both}, too little would be left for {cells}.</source>
        <extracomment>{both} reads &quot;A1 = 5 and A2 = 3&quot;.</extracomment>
        <translation>Con {both}, no quedaría bastante para {cells}.</translation>
    </message>
    <message numerus="yes">
        <source>With {both}, {cells} would have to be {rest}, which it cannot.</source>
        <translation>
            <numerusform>Con {both}, {cells} tendría que ser {rest}, pero no puede serlo.</numerusform>
            <numerusform>Con {both}, {cells} tendrían que sumar {rest}, pero no pueden.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SafeFile</name>
    <message>
        <source>The disk is full.</source>
        <translation>El disco está lleno.</translation>
    </message>
    <message>
        <source>The folder is read-only.</source>
        <translation>La carpeta es de solo lectura.</translation>
    </message>
    <message>
        <source>The system says: %1</source>
        <extracomment>%1 is the operating system&apos;s message.</extracomment>
        <translation>El sistema dice: %1</translation>
    </message>
    <message>
        <source>The folder does not exist.</source>
        <translation>La carpeta no existe.</translation>
    </message>
    <message>
        <source>Another program has the file open.</source>
        <translation>Otro programa tiene el archivo abierto.</translation>
    </message>
</context>
<context>
    <name>SavedGame</name>
    <message>
        <source>Its move %L1 is not valid.</source>
        <translation>Su jugada %L1 no es válida.</translation>
    </message>
    <message>
        <source>It is a backup. To restore it, choose Backup in the Game menu.</source>
        <translation>Es una copia de seguridad. Para restaurarla, elige «Copia de seguridad» en el menú Juego.</translation>
    </message>
</context>
<context>
    <name>ScanGuidance</name>
    <message>
        <source>Drag the four circles onto the corners of the grid, and choose Read it. With the keys, Space takes the next circle and the arrows move it.</source>
        <translation>Arrastra los cuatro círculos hasta las esquinas de la cuadrícula y elige «Leer». Con el teclado, Espacio pasa al círculo siguiente y las flechas lo mueven.</translation>
    </message>
    <message>
        <source>Compare the board with the picture.</source>
        <translation>Compara la cuadrícula con la imagen.</translation>
    </message>
    <message numerus="yes">
        <source>Check the %n framed cell(s); Tab goes to the next.</source>
        <translation>
            <numerusform>La casilla enmarcada es dudosa: compruébala.</numerusform>
            <numerusform>Las %n casillas enmarcadas son dudosas: compruébalas. Tab pasa a la siguiente.</numerusform>
        </translation>
    </message>
    <message>
        <source>Together, the totals are %1 too high.</source>
        <translation>En conjunto, los totales suman %1 de más.</translation>
    </message>
    <message>
        <source>Together, the totals are %1 too low.</source>
        <translation>En conjunto, los totales suman %1 de menos.</translation>
    </message>
    <message>
        <source>A cage has no total.</source>
        <translation>Hay una jaula sin total.</translation>
    </message>
    <message>
        <source>To correct a total, click its cage and type it. To correct a cage, drag over all its cells, or select them with Shift and the arrows.</source>
        <translation>Para corregir un total, haz clic en su jaula y escríbelo. Para corregir una jaula, arrastra por encima de todas sus casillas, o selecciónalas con Mayús y las flechas.</translation>
    </message>
    <message>
        <source>Each cell shows the number of its region. Type another, or drag from the right region into the cell. A number that is not in use begins a new region.</source>
        <translation>Cada casilla muestra el número de su región. Escribe otro, o arrastra desde la región correcta hasta la casilla. Un número que no se usa empieza una región nueva.</translation>
    </message>
    <message>
        <source>Printed digits are bold, and yours blue. Type to correct one, or press G to switch it between printed and yours.</source>
        <translation>Los números impresos van en negrita, y los tuyos, en azul. Para corregir uno, escribe encima; pulsa G si uno impreso sale como tuyo, o al revés.</translation>
    </message>
    <message>
        <source>To correct a cage or its total, choose Cages.</source>
        <translation>Para corregir una jaula o su total, elige Jaulas.</translation>
    </message>
    <message>
        <source>To correct a region, choose Regions.</source>
        <translation>Para corregir una región, elige Regiones.</translation>
    </message>
    <message>
        <source>Notes written by hand are not read.</source>
        <translation>Las notas escritas a mano no se leen.</translation>
    </message>
    <message>
        <source>Here 10 is written A, 11 is B, and so on.</source>
        <translation>Aquí el 10 se escribe A, el 11 es B, y así sucesivamente.</translation>
    </message>
    <message>
        <source>The picture’s 0 is written %1 here.</source>
        <translation>El 0 de la imagen aquí se escribe %1.</translation>
    </message>
    <message>
        <source>The picture’s A is written 1 here, its B is 2, and so on.</source>
        <translation>La A de la imagen aquí se escribe 1, la B es 2, y así sucesivamente.</translation>
    </message>
</context>
<context>
    <name>Scanner</name>
    <message>
        <source>The picture is damaged or cut short.</source>
        <translation>La imagen está dañada o incompleta.</translation>
    </message>
    <message>
        <source>The picture has more than %1 megapixels. Crop it to the puzzle, or make it smaller.</source>
        <translation>La imagen tiene más de %1 megapíxeles. Recórtala alrededor del sudoku o redúcela.</translation>
    </message>
    <message>
        <source>This copy of Pas a Pas has no reader of pictures. Type the digits, with a dot for each blank.</source>
        <translation>Esta copia de Pas a Pas no tiene lector de imágenes. Escribe los números, con un punto por cada casilla vacía.</translation>
    </message>
    <message>
        <source>The file is larger than %1 MB, which is the most for a picture.</source>
        <translation>El archivo pasa de %1 MB, que es el máximo para una imagen.</translation>
    </message>
    <message>
        <source>The PDF is damaged, or needs a password.</source>
        <translation>El PDF está dañado o pide una contraseña.</translation>
    </message>
    <message>
        <source>The PDF has more than %1 pages. Save the page that you want by itself.</source>
        <translation>El PDF tiene más de %1 páginas. Guarda aparte la página que quieres.</translation>
    </message>
    <message>
        <source>This copy of Pas a Pas cannot read a PDF. Take a screenshot of the puzzle, and paste that.</source>
        <translation>Esta copia de Pas a Pas no puede leer un PDF. Haz una captura de pantalla del sudoku y pégala.</translation>
    </message>
    <message>
        <source>No sudoku was found in the picture.</source>
        <translation>No se ha encontrado ningún sudoku en la imagen.</translation>
    </message>
    <message>
        <source>This puzzle has marks or rules that cannot be read from a picture, such as lines, dots or clues outside the grid.</source>
        <translation>Este sudoku tiene marcas o reglas que no se pueden leer de una imagen, como líneas, puntos o indicaciones fuera de la cuadrícula.</translation>
    </message>
</context>
<context>
    <name>Screens</name>
    <message>
        <source>To remember</source>
        <translation>Para recordar</translation>
    </message>
    <message>
        <source>Its name: %1</source>
        <extracomment>%1 is a technique.</extracomment>
        <translation>Se llama: %1</translation>
    </message>
    <message>
        <source>The list beside the title has more of this family: {others}.</source>
        <translation>En la lista junto al título hay más técnicas de esta familia: {others}.</translation>
    </message>
    <message>
        <source>Other rules are of the same family.</source>
        <translation>Hay otras reglas de la misma familia.</translation>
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
        <translation>C</translation>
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
        <translation>faltan {in house}</translation>
    </message>
    <message>
        <source>the empty set</source>
        <extracomment>Labels the digits that several sets share, after &quot;B ∩ R ∩ C&quot;.</extracomment>
        <translation>el conjunto vacío</translation>
    </message>
    <message>
        <source>intersection</source>
        <translation>intersección</translation>
    </message>
    <message>
        <source>union</source>
        <extracomment>Labels the digits that are in any of several cells&apos; sets.</extracomment>
        <translation>unión</translation>
    </message>
    <message>
        <source>union of the others</source>
        <translation>unión de los demás</translation>
    </message>
    <message>
        <source>candidates {of cell}</source>
        <extracomment>Labels a cell&apos;s set of digits in a picture.</extracomment>
        <translation>candidatos {of cell}</translation>
    </message>
    <message>
        <source>difference</source>
        <extracomment>Labels the digits that one set has and another lacks.</extracomment>
        <translation>diferencia</translation>
    </message>
</context>
<context>
    <name>SetsExercise</name>
    <message>
        <source>For each framed cell, write between the braces the sets of missing digits.</source>
        <translation>Para cada casilla enmarcada, escribe entre las llaves los conjuntos de los números que faltan.</translation>
    </message>
    <message>
        <source>Then write their intersection (∩): the digits that are in all of them.</source>
        <translation>Después escribe su intersección (∩): los números que están en todos los conjuntos.</translation>
    </message>
    <message>
        <source>If the intersection has just one digit, write it in the cell.</source>
        <translation>Si la intersección solo tiene un número, escríbelo en la casilla.</translation>
    </message>
    <message>
        <source>No digit fits in {cell}</source>
        <translation>En {cell} no cabe ningún número</translation>
    </message>
    <message>
        <source>{cell} is {digits}</source>
        <translation>{cell} es {digits}</translation>
    </message>
    <message>
        <source>{cell} can be {or digits}: these sets do not decide it</source>
        <translation>{cell} puede ser {or digits}: estos conjuntos no lo deciden</translation>
    </message>
    <message>
        <source>Cell {cell}</source>
        <translation>Casilla {cell}</translation>
    </message>
    <message>
        <source>Put each digit of the sets in its part of the circles.</source>
        <translation>Pon cada número de los conjuntos en la parte de los círculos que le corresponde.</translation>
    </message>
</context>
<context>
    <name>SetterTeller</name>
    <message>
        <source>Transpose the grid, so that its rows become columns.</source>
        <translation>Traspón la cuadrícula, de modo que las filas pasen a ser columnas.</translation>
    </message>
    <message>
        <source>Put the rows in the order {list}.</source>
        <translation>Pon las filas en el orden {list}.</translation>
    </message>
    <message>
        <source>Put the columns in the order {list}.</source>
        <translation>Pon las columnas en el orden {list}.</translation>
    </message>
    <message>
        <source>Rename the digits: {list}.</source>
        <translation>Cambia los números: {list}.</translation>
    </message>
    <message>
        <source>Nothing needs to change.</source>
        <translation>No hay que cambiar nada.</translation>
    </message>
    <message>
        <source>None is, and that is why the puzzle has more than one solution.</source>
        <translation>Ninguna lo lleva, y por eso el sudoku tiene más de una solución.</translation>
    </message>
    <message>
        <source>The puzzle gives {hits}.</source>
        <translation>El sudoku ya trae {hits}.</translation>
    </message>
    <message>
        <source>No given hits this set</source>
        <translation>Ningún número inicial toca este conjunto</translation>
    </message>
    <message>
        <source>An unavoidable set</source>
        <translation>Un conjunto inevitable</translation>
    </message>
    <message numerus="yes">
        <source>[guess|These %n cell(s)] can be filled in two ways that keep every rule, so one of them must be a given.</source>
        <translation>
            <numerusform>[guess|Esta casilla] se puede rellenar de dos maneras que cumplen todas las reglas, luego debe llevar un número inicial.</numerusform>
            <numerusform>[guess|Estas %n casillas] se pueden rellenar de dos maneras que cumplen todas las reglas, luego alguna debe llevar un número inicial.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) from {first}: not hit</source>
        <translation>
            <numerusform>%n casilla desde {first}: sin tocar</numerusform>
            <numerusform>%n casillas desde {first}: sin tocar</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) from {first}: hit by {hits}</source>
        <translation>
            <numerusform>%n casilla desde {first}: tocado por {hits}</numerusform>
            <numerusform>%n casillas desde {first}: tocado por {hits}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Is there a puzzle of %n given(s)?</source>
        <translation>
            <numerusform>¿Basta con un número inicial?</numerusform>
            <numerusform>¿Basta con %n números iniciales?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This solution has %n unavoidable set(s), and the givens must hit every one. We begin with as few givens as can be.</source>
        <translation>
            <numerusform>Esta solución tiene un conjunto inevitable y los números iniciales deben tocarlo. Empezamos con el mínimo posible.</numerusform>
            <numerusform>Esta solución tiene %n conjuntos inevitables y los números iniciales deben tocarlos todos. Empezamos con el mínimo posible.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every way has failed, so we start again and allow one given more.</source>
        <translation>Todos los intentos han fallado: volvemos a empezar con un número inicial más.</translation>
    </message>
    <message>
        <source>Of the sets not yet hit, [guess|this one] has the fewest cells left to try. One of them must be a given.</source>
        <translation>De los conjuntos que falta tocar, [guess|este] es el que tiene menos casillas por probar. Una debe llevar un número inicial.</translation>
    </message>
    <message>
        <source>We give {cell} instead. A cell that has been tried stays crossed out, so no choice is looked at twice.</source>
        <translation>Ahora elegimos {cell}. Tachamos las casillas ya probadas para no repetir ninguna elección.</translation>
    </message>
    <message>
        <source>We give {cell}, which hits every set that it belongs to.</source>
        <translation>Elegimos {cell}, que toca todos los conjuntos a los que pertenece.</translation>
    </message>
    <message>
        <source>A set is still not hit, and there is no given left to hit it.</source>
        <translation>Aún falta tocar un conjunto y ya no nos queda ningún número inicial.</translation>
    </message>
    <message numerus="yes">
        <source>These %n set(s) share no cell, so each needs a given of its own. That is one more than we have left.</source>
        <translation>
            <numerusform>Este conjunto necesita su propio número inicial. Es uno más de los que nos quedan.</numerusform>
            <numerusform>Como estos %n conjuntos no comparten casillas, cada uno necesita su propio número inicial. Es uno más de los que nos quedan.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every cell of [guess|this set] has been tried already, so nothing can hit it.</source>
        <translation>Ya hemos probado todas las casillas de [guess|este conjunto]: no hay forma de tocarlo.</translation>
    </message>
    <message numerus="yes">
        <source>It takes %n given(s)</source>
        <translation>
            <numerusform>Hace falta un número inicial</numerusform>
            <numerusform>Hacen falta %n números iniciales</numerusform>
        </translation>
    </message>
    <message>
        <source>Every set is hit, so these givens leave one solution. We have seen that fewer cannot.</source>
        <translation>Todos los conjuntos están tocados; por tanto, estos números iniciales dejan una sola solución. Ya hemos visto que con menos no se puede.</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Buscando…</translation>
    </message>
    <message numerus="yes">
        <source>%1% done, %2 found, about %Ln second(s) to go.</source>
        <translation>
            <numerusform>%1 % hecho; encontrados: %2; falta más o menos un segundo.</numerusform>
            <numerusform>%1 % hecho; encontrados: %2; faltan unos %Ln segundos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1% done, %2 found, about %Ln minute(s) to go.</source>
        <translation>
            <numerusform>%1 % hecho; encontrados: %2; falta más o menos un minuto.</numerusform>
            <numerusform>%1 % hecho; encontrados: %2; faltan unos %Ln minutos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1% done, %2 found, about %Ln hour(s) to go.</source>
        <translation>
            <numerusform>%1 % hecho; encontrados: %2; falta más o menos una hora.</numerusform>
            <numerusform>%1 % hecho; encontrados: %2; faltan unas %Ln horas.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SightReasons</name>
    <message>
        <source>too many are seen: {seen}</source>
        <translation>se ven demasiados: {seen}</translation>
    </message>
    <message>
        <source>too few can be seen: only {cells}</source>
        <translation>no pueden verse suficientes: solo {cells}</translation>
    </message>
    <message>
        <source>too few can be seen: only {near}, and further back {the digits}</source>
        <translation>no pueden verse suficientes: solo {near} y, más atrás, {the digits}</translation>
    </message>
    <message>
        <source>the other cells cannot all be filled</source>
        <translation>no pueden rellenarse todas las demás casillas</translation>
    </message>
    <message>
        <source>the number seen can only be {or counts}, whichever candidates the other cells take</source>
        <translation>la cantidad de edificios visibles solo puede ser {or counts}, se rellenen como se rellenen las demás casillas</translation>
    </message>
    <message>
        <source>If {or cells} is {or digits}, then {clause}.</source>
        <translation>Si {or cells} es {or digits}, entonces {clause}.</translation>
    </message>
    <message>
        <source>Anything taller in {or cells} hides too many as well.</source>
        <translation>Un edificio más alto en {or cells} también tapa demasiados.</translation>
    </message>
    <message>
        <source>But [clash|{clause}].</source>
        <translation>Pero [clash|{clause}].</translation>
    </message>
</context>
<context>
    <name>SinglesTeller</name>
    <message>
        <source>Only one cell {of house} is empty, and only {the digit} is missing from it, so [placed|{cell} is {digit}].</source>
        <translation>{in house} solo queda una casilla vacía y solo falta {the digit}. Por tanto, [placed|{cell} es {digit}].</translation>
    </message>
    <message>
        <source>{house} has only one free cell for {the digit}, so [placed|{cell} is {digit}].</source>
        <translation>{house} solo tiene una casilla libre para {the digit}, luego [placed|{cell} es {digit}].</translation>
    </message>
    <message>
        <source>Cross out {lines}, where {the digit} already stands. That leaves it only one free cell {in house}, so [placed|{cell} is {digit}].</source>
        <translation>Tacha {lines}, donde ya está {the digit}. Solo le queda una casilla libre {in house}. Por tanto, [placed|{cell} es {digit}].</translation>
    </message>
    <message>
        <source>Only one digit is left, so [placed|{cell} is {digit}].</source>
        <translation>Solo queda un candidato, luego [placed|{cell} es {digit}].</translation>
    </message>
    <message>
        <source>{house} needs {the digit}, and it fits in only one cell there, so [placed|{cell} is {digit}].</source>
        <translation>{house} necesita {the digit}, que solo cabe en una de sus casillas. Por tanto, [placed|{cell} es {digit}].</translation>
    </message>
    <message>
        <source>Only {the digit} is missing from {houses} at once: it is alone in the intersection, so [placed|{cell} is {digit}].</source>
        <extracomment>{houses} lists the cell&apos;s box, row and column.</extracomment>
        <translation>Solo {the digit} falta a la vez {in houses}: es el único de la intersección, luego [placed|{cell} es {digit}].</translation>
    </message>
    <message>
        <source>The digits missing from {houses} at once are {digits}: that is the intersection.</source>
        <extracomment>{digits} lists two or more digits.</extracomment>
        <translation>Los números que faltan a la vez {in houses} son {the digits}: esa es la intersección.</translation>
    </message>
    <message>
        <source>The digit {of cell} must be in the intersection of the sets of digits missing from {houses}.</source>
        <translation>El número {of cell} tiene que estar en la intersección de los conjuntos de los números que faltan {in houses}.</translation>
    </message>
    <message>
        <source>{house} needs {the digit}, and only {cell} has room for it: it is not in the union of the other cells&apos; sets, so [placed|{cell} is {digit}].</source>
        <translation>{house} necesita {the digit}, que solo cabe en {cell}: no está en la unión de los demás conjuntos, luego [placed|{cell} es {digit}].</translation>
    </message>
</context>
<context>
    <name>Smt</name>
    <message>
        <source>The grid is an array of rows, and a cell is what select finds at its row and column.</source>
        <translation>La cuadrícula es un vector de filas y una casilla es lo que select encuentra en su fila y columna.</translation>
    </message>
    <message>
        <source>Each cell is an integer.</source>
        <translation>Cada casilla es un entero.</translation>
    </message>
    <message>
        <source>Each cell holds a digit from 1 to %1.</source>
        <translation>Cada casilla tiene un número entre 1 y %1.</translation>
    </message>
    <message>
        <source>No row repeats a digit.</source>
        <translation>Ninguna fila repite un número.</translation>
    </message>
    <message>
        <source>No column repeats a digit.</source>
        <translation>Ninguna columna repite un número.</translation>
    </message>
    <message>
        <source>No box repeats a digit.</source>
        <translation>Ningún bloque repite un número.</translation>
    </message>
    <message>
        <source>No diagonal repeats a digit.</source>
        <translation>Ninguna diagonal repite un número.</translation>
    </message>
    <message>
        <source>No number appears twice.</source>
        <translation>Ningún número aparece dos veces.</translation>
    </message>
    <message>
        <source>Rows, columns and diagonals have the same sum.</source>
        <translation>Las filas, las columnas y las diagonales suman lo mismo.</translation>
    </message>
    <message>
        <source>Each cage has different digits that add up to its number.</source>
        <translation>Cada jaula tiene números distintos que suman su total.</translation>
    </message>
    <message>
        <source>The givens: storing one in its cell leaves the grid as it is.</source>
        <translation>Los números iniciales: guardar uno en su casilla deja la cuadrícula tal como está.</translation>
    </message>
    <message>
        <source>The givens.</source>
        <translation>Los números iniciales.</translation>
    </message>
    <message>
        <source>The candidates that the puzzle does not allow.</source>
        <translation>Los candidatos que el sudoku no permite.</translation>
    </message>
    <message>
        <source>Any solution but this one.</source>
        <translation>Cualquier solución menos esta.</translation>
    </message>
    <message>
        <source>Is there a solution? If so, show it.</source>
        <translation>¿Hay alguna solución? Si la hay, muéstrala.</translation>
    </message>
    <message>
        <source>No extra region repeats a digit.</source>
        <translation>Ninguna región extra repite un número.</translation>
    </message>
    <message>
        <source>No disjoint group repeats a digit.</source>
        <translation>Ningún grupo disjunto repite un número.</translation>
    </message>
</context>
<context>
    <name>Solo</name>
    <message>
        <source>This saved game has no Solo puzzle in it.</source>
        <translation>Esta partida guardada no contiene ningún sudoku de Solo.</translation>
    </message>
    <message>
        <source>This is a random seed, which only Solo can turn into a puzzle. Copy the game ID instead.</source>
        <translation>Esto es una semilla aleatoria: únicamente el programa Solo puede convertirla en un sudoku. Copia el identificador de la partida.</translation>
    </message>
</context>
<context>
    <name>Sources</name>
    <message>
        <source>There is no puzzle in it.</source>
        <translation>No contiene ningún sudoku.</translation>
    </message>
    <message>
        <source>standard input</source>
        <translation>entrada estándar</translation>
    </message>
    <message>
        <source>It is a folder, not a file.</source>
        <translation>Es una carpeta, no un archivo.</translation>
    </message>
    <message>
        <source>The file may not be read.</source>
        <translation>No hay permiso para leer el archivo.</translation>
    </message>
    <message>
        <source>There is no such file, and it is not a puzzle either.</source>
        <translation>Ni es un archivo existente ni es un sudoku.</translation>
    </message>
    <message>
        <source>This is a short link, whose puzzle is on sudokupad.app. Add --fetch to fetch it from there.</source>
        <translation>Este es un enlace corto: el sudoku está en sudokupad.app. Añade --fetch para descargarlo.</translation>
    </message>
    <message>
        <source>Open the picture in the game, and trace them there.</source>
        <translation>Abre la imagen en el juego y cálcalas allí.</translation>
    </message>
    <message>
        <source>Its regions could not all be made out. Open the picture in the game, and mend them there.</source>
        <translation>No se han podido distinguir todas sus regiones. Abre la imagen en el juego y corrígelas allí.</translation>
    </message>
</context>
<context>
    <name>SpokenCell</name>
    <message>
        <source>Blue circle</source>
        <translation>Círculo azul</translation>
    </message>
    <message>
        <source>Orange square</source>
        <translation>Cuadrado naranja</translation>
    </message>
    <message>
        <source>Purple diamond</source>
        <translation>Rombo morado</translation>
    </message>
    <message>
        <source>Yellow pentagon</source>
        <translation>Pentágono amarillo</translation>
    </message>
    <message>
        <source>covered</source>
        <extracomment>These are for a screen reader, which says them after a cell&apos;s name.</extracomment>
        <translation>tapada</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>vacía</translation>
    </message>
    <message>
        <source>given</source>
        <translation>inicial</translation>
    </message>
    <message>
        <source>supposed</source>
        <translation>supuesto</translation>
    </message>
    <message>
        <source>notes {it}</source>
        <translation>notas {it}</translation>
    </message>
    <message>
        <source>ruled out {it}</source>
        <translation>descartados {it}</translation>
    </message>
    <message>
        <source>clashes</source>
        <translation>en conflicto</translation>
    </message>
    <message>
        <source>wrong</source>
        <translation>incorrecto</translation>
    </message>
    <message>
        <source>blocked</source>
        <translation>bloqueada</translation>
    </message>
    <message>
        <source>the only place</source>
        <translation>el único sitio</translation>
    </message>
    <message>
        <source>highlighted</source>
        <translation>resaltada</translation>
    </message>
    <message>
        <source>region {it}</source>
        <translation>región {it}</translation>
    </message>
    <message>
        <source>cage of {it} that adds up to %1</source>
        <translation>jaula con {it} que suma %1</translation>
    </message>
    <message>
        <source>Green triangle</source>
        <translation>Triángulo verde</translation>
    </message>
    <message>
        <source>Pink hexagon</source>
        <translation>Hexágono rosa</translation>
    </message>
    <message>
        <source>Teal star</source>
        <translation>Estrella turquesa</translation>
    </message>
    <message>
        <source>Grey cross</source>
        <translation>Cruz gris</translation>
    </message>
    <message>
        <source>strong link from %1 to %2 in %3</source>
        <extracomment>For a screen reader. %1 and %2 are digits, and %3 is a cell.</extracomment>
        <translation>enlace fuerte entre el %1 y el %2 de %3</translation>
    </message>
    <message>
        <source>weak link from %1 to %2 in %3</source>
        <translation>enlace débil entre el %1 y el %2 de %3</translation>
    </message>
    <message>
        <source>corner notes {it}</source>
        <translation>notas en las esquinas {it}</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <extracomment>For a screen reader. %1 is a constraint with its numbers, and %2 its cells, in order.</extracomment>
        <translation>%1 en %2</translation>
    </message>
    <message>
        <source>shaded</source>
        <translation>sombreada</translation>
    </message>
    <message>
        <source>circled</source>
        <translation>rodeada</translation>
    </message>
    <message>
        <source>letters %1</source>
        <translation>letras %1</translation>
    </message>
    <message>
        <source>line to %1</source>
        <extracomment>%1 is the next cell.</extracomment>
        <translation>línea hacia %1</translation>
    </message>
    <message>
        <source>no line to %1</source>
        <translation>sin línea hacia %1</translation>
    </message>
    <message>
        <source>border with %1</source>
        <translation>borde con %1</translation>
    </message>
    <message>
        <source>outer border</source>
        <translation>borde exterior</translation>
    </message>
    <message>
        <source>marked “%1”</source>
        <extracomment>%1 is what a setter has written in a cell.</extracomment>
        <translation>marcada con «%1»</translation>
    </message>
    <message>
        <source>in fog</source>
        <translation>en la niebla</translation>
    </message>
</context>
<context>
    <name>StepTeller</name>
    <message numerus="yes">
        <source>{cells} can only be {or digits}</source>
        <extracomment>A clause. Its number is that of the cells.</extracomment>
        <translation>
            <numerusform>{cells} solo puede ser {or digits}</numerusform>
            <numerusform>{cells} solo pueden ser {or digits}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{cells} cannot be {or digits}</source>
        <translation>
            <numerusform>{cells} no puede ser {nor digits}</numerusform>
            <numerusform>{cells} no pueden ser {nor digits}</numerusform>
        </translation>
    </message>
    <message>
        <source>[placed|{cell} must be {digit}].</source>
        <translation>[placed|{cell} tiene que ser {digit}].</translation>
    </message>
    <message>
        <source>So {clauses}.</source>
        <extracomment>{clauses} reads &quot;A1 cannot be 5; A2 cannot be 3&quot;.</extracomment>
        <translation>Por tanto, {clauses}.</translation>
    </message>
    <message>
        <source>So [placed|{cell} is {digit}].</source>
        <translation>Por tanto, [placed|{cell} es {digit}].</translation>
    </message>
    <message numerus="yes">
        <source>Those cells are {in group}, so {targets} cannot be {or digits}.</source>
        <translation>
            <numerusform>Esas casillas están {in group}, de modo que {targets} no puede ser {nor digits}.</numerusform>
            <numerusform>Esas casillas están {in group}, de modo que {targets} no pueden ser {nor digits}.</numerusform>
        </translation>
    </message>
    <message>
        <source>{group} with {cells}</source>
        <extracomment>What a cell shares: &quot;box 5 with F6&quot;.</extracomment>
        <translation>{group} con {cells}</translation>
    </message>
    <message numerus="yes">
        <source>{targets} shares {bonds}, so it is not {or digits}.</source>
        <translation>
            <numerusform>Como {targets} comparte {bonds}, no puede ser {nor digits}.</numerusform>
            <numerusform>Como {targets} comparten {bonds}, no pueden ser {nor digits}.</numerusform>
        </translation>
    </message>
    <message>
        <source>That leaves no choice but {placed}.</source>
        <extracomment>{placed} reads &quot;A1 = 5 and B2 = 5&quot;.</extracomment>
        <translation>Así solo queda una opción: {placed}.</translation>
    </message>
    <message>
        <source>{in group} from {cells}</source>
        <extracomment>Where a cell is: &quot;a knight&apos;s move away from F6&quot;.</extracomment>
        <translation>{in group} de {cells}</translation>
    </message>
    <message numerus="yes">
        <source>{targets} is {moves}, so it is not {or digits}.</source>
        <translation>
            <numerusform>Como {targets} está {moves}, no puede ser {nor digits}.</numerusform>
            <numerusform>Como {targets} están {moves}, no pueden ser {nor digits}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{targets} shares {bonds}, and is {moves}, so it is not {or digits}.</source>
        <translation>
            <numerusform>Como {targets} comparte {bonds} y, además, está {moves}, no puede ser {nor digits}.</numerusform>
            <numerusform>Como {targets} comparten {bonds} y, además, están {moves}, no pueden ser {nor digits}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each of {targets} sees {holders}, so it is not {or digits}.</source>
        <translation>{targets} ven {holders}, de modo que no son {nor digits}.</translation>
    </message>
</context>
<context>
    <name>StoredFile</name>
    <message>
        <source>It is larger than %1 MiB.</source>
        <translation>Ocupa más de %1 MiB.</translation>
    </message>
    <message>
        <source>Its “%1” is not valid.</source>
        <translation>Su campo «%1» no es válido.</translation>
    </message>
    <message>
        <source>It is cut short or garbled at byte %L1.</source>
        <translation>Está cortado o alterado en el byte %L1.</translation>
    </message>
    <message>
        <source>It is some other kind of file.</source>
        <translation>Es otro tipo de archivo.</translation>
    </message>
    <message>
        <source>It was saved by a newer version of Pas a Pas.</source>
        <translation>El archivo lo ha guardado una versión más nueva de Pas a Pas.</translation>
    </message>
    <message>
        <source>It may not be read.</source>
        <translation>No hay permiso para leer el archivo.</translation>
    </message>
    <message>
        <source>Its file is damaged. %1 It has been kept as %2</source>
        <extracomment>%1 is a sentence that gives the cause, and %2 a file.</extracomment>
        <translation>El archivo está dañado. %1 Se ha conservado como %2</translation>
    </message>
    <message>
        <source>%1 Its file has been left as it is: %2</source>
        <extracomment>%1 is a sentence that gives the cause, and %2 a file.</extracomment>
        <translation>%1 Se ha dejado como estaba: %2</translation>
    </message>
</context>
<context>
    <name>TagPainter</name>
    <message>
        <source>box %1</source>
        <translation>bloque %1</translation>
    </message>
</context>
<context>
    <name>TallyTeller</name>
    <message numerus="yes">
        <source>{houses} holds the same digits as {others}.</source>
        <translation>
            <numerusform>{houses} tiene los mismos números que {others}.</numerusform>
            <numerusform>{houses} tienen los mismos números que {others}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There are {times} more of each digit {in houses} than {in others}.</source>
        <translation>
            <numerusform>De cada número hay {times} más {in houses} que {in others}.</numerusform>
            <numerusform>De cada número hay {times} más {in houses} que {in others}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There are {times} more of each digit {in others} than {in houses}.</source>
        <translation>
            <numerusform>De cada número hay {times} más {in others} que {in houses}.</numerusform>
            <numerusform>De cada número hay {times} más {in others} que {in houses}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Leave out the cells that they share.</source>
        <translation>Deja a un lado las casillas que comparten.</translation>
    </message>
    <message numerus="yes">
        <source>{houses} adds up to {whole}.</source>
        <translation>
            <numerusform>{houses} suma {whole}.</numerusform>
            <numerusform>{houses} suman {whole}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Count the [true|odd digits] {in houses}: there must be {whole}.</source>
        <translation>Cuenta los [true|números impares] {of houses}: tiene que haber {whole}.</translation>
    </message>
    <message>
        <source>Count the [true|even digits] {in houses}: there must be {whole}.</source>
        <translation>Cuenta los [true|números pares] {of houses}: tiene que haber {whole}.</translation>
    </message>
    <message>
        <source>Count the cells that are {or digits} {in houses}: there must be {whole}.</source>
        <translation>Cuenta las casillas {of houses} que son {or digits}: tiene que haber {whole}.</translation>
    </message>
    <message numerus="yes">
        <source>{cells} counts twice.</source>
        <translation>
            <numerusform>{cells} cuenta dos veces.</numerusform>
            <numerusform>{cells} cuentan dos veces.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{cells} counts {times} times.</source>
        <translation>
            <numerusform>{cells} cuenta {times} veces.</numerusform>
            <numerusform>{cells} cuentan {times} veces.</numerusform>
        </translation>
    </message>
    <message>
        <source>Count the cells that are {or digits}.</source>
        <translation>Cuenta las casillas que son {or digits}.</translation>
    </message>
    <message>
        <source>Allow for what is placed in {placed}.</source>
        <translation>Descuenta lo que ya hay en {placed}.</translation>
    </message>
    <message>
        <source>Allow for the digits that are placed.</source>
        <translation>Descuenta los números que ya hay.</translation>
    </message>
    <message>
        <source>That leaves {amount} for the [second|framed cells].</source>
        <translation>A las [second|casillas enmarcadas] les toca un total de {amount}.</translation>
    </message>
    <message>
        <source>That leaves {amount} for the [first|shaded cells].</source>
        <translation>A las [first|casillas sombreadas] les toca un total de {amount}.</translation>
    </message>
    <message>
        <source>Then the [first|shaded cells] come to the same as the [second|framed ones].</source>
        <translation>Entonces las [first|casillas sombreadas] dan el mismo total que las [second|enmarcadas].</translation>
    </message>
    <message>
        <source>Then the [first|shaded cells] come to {amount} more than the [second|framed ones].</source>
        <translation>Entonces las [first|casillas sombreadas] dan {amount} más que las [second|enmarcadas].</translation>
    </message>
    <message>
        <source>Then the [first|shaded cells] come to {amount} less than the [second|framed ones].</source>
        <translation>Entonces las [first|casillas sombreadas] dan {amount} menos que las [second|enmarcadas].</translation>
    </message>
    <message>
        <source>So {plus}, less {minus}, come to at most {limit}.</source>
        <translation>Lo que hay en {plus}, menos lo que hay en {minus}, da como máximo {limit}.</translation>
    </message>
    <message>
        <source>So {plus}, less {minus}, come to at least {limit}.</source>
        <translation>Lo que hay en {plus}, menos lo que hay en {minus}, da como mínimo {limit}.</translation>
    </message>
    <message numerus="yes">
        <source>{cells} makes at most {limit}.</source>
        <translation>
            <numerusform>{cells} vale como máximo {limit}.</numerusform>
            <numerusform>{cells} suman como máximo {limit}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{cells} makes at least {limit}.</source>
        <translation>
            <numerusform>{cells} vale como mínimo {limit}.</numerusform>
            <numerusform>{cells} suman como mínimo {limit}.</numerusform>
        </translation>
    </message>
    <message>
        <source>{cells} can only hold {or ways}.</source>
        <extracomment>{ways} reads &quot;1-4 or 2-3&quot;.</extracomment>
        <translation>{cells} solo pueden tener {or ways}.</translation>
    </message>
    <message>
        <source>That is at most {limit} of them.</source>
        <translation>Tienen, pues, como máximo {limit} de los números que contamos.</translation>
    </message>
    <message>
        <source>That is at least {limit} of them.</source>
        <translation>Tienen, pues, como mínimo {limit} de los números que contamos.</translation>
    </message>
    <message numerus="yes">
        <source>{cells} can hold at most {limit} of them.</source>
        <translation>
            <numerusform>{cells} puede tener como máximo {limit} de esos números.</numerusform>
            <numerusform>{cells} pueden tener como máximo {limit} de esos números.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{cells} must hold at least {limit} of them.</source>
        <translation>
            <numerusform>{cells} debe tener como mínimo {limit} de esos números.</numerusform>
            <numerusform>{cells} deben tener como mínimo {limit} de esos números.</numerusform>
        </translation>
    </message>
    <message>
        <source>No other cell there can hold any.</source>
        <translation>Ninguna otra casilla de esa zona puede tener ninguno.</translation>
    </message>
    <message>
        <source>No other [first|shaded cell] can hold any.</source>
        <translation>Ninguna otra [first|casilla sombreada] puede tener ninguno.</translation>
    </message>
    <message>
        <source>No other [second|framed cell] can hold any.</source>
        <translation>Ninguna otra [second|casilla enmarcada] puede tener ninguno.</translation>
    </message>
    <message>
        <source>In all that is at most {limits}, so none of it can be spared.</source>
        <translation>El total es como máximo {limits}, de modo que no hay ningún margen.</translation>
    </message>
    <message>
        <source>In all that is at most {limits}, so only {spare} can be spared.</source>
        <translation>El total es como máximo {limits}, de modo que el margen es solo de {spare}.</translation>
    </message>
    <message>
        <source>Look at the sum on the shaded cells, and at the clues that cross it.</source>
        <translation>Mira la suma de las casillas sombreadas y las condiciones que la cruzan.</translation>
    </message>
    <message>
        <source>Look at all the clues {in houses} together.</source>
        <translation>Mira a la vez todas las condiciones {of houses}.</translation>
    </message>
    <message>
        <source>Compare {houses} with {others}.</source>
        <translation>Compara {houses} con {others}.</translation>
    </message>
    <message>
        <source>With {or tries}, that would be at most {limit}.</source>
        <translation>Con {or tries}, el total sería como máximo {limit}.</translation>
    </message>
    <message>
        <source>With {or tries}, that would be at least {limit}.</source>
        <translation>Con {or tries}, el total sería como mínimo {limit}.</translation>
    </message>
    <message>
        <source>No [first|shaded cell] can be {nor digits}, so no [second|framed cell] can be either.</source>
        <translation>Ninguna [first|casilla sombreada] puede ser {nor digits}, de modo que tampoco puede serlo ninguna [second|enmarcada].</translation>
    </message>
    <message>
        <source>No [second|framed cell] can be {nor digits}, so no [first|shaded cell] can be either.</source>
        <translation>Ninguna [second|casilla enmarcada] puede ser {nor digits}, de modo que tampoco puede serlo ninguna [first|sombreada].</translation>
    </message>
    <message>
        <source>In all, the [first|shaded cells] come to at most {plus}, and the [second|framed ones] to at least {minus}.</source>
        <translation>En total, las [first|casillas sombreadas] dan como máximo {plus}, y las [second|enmarcadas], como mínimo {minus}.</translation>
    </message>
    <message>
        <source>In all, the [first|shaded cells] come to at least {plus}, and the [second|framed ones] to at most {minus}.</source>
        <translation>En total, las [first|casillas sombreadas] dan como mínimo {plus}, y las [second|enmarcadas], como máximo {minus}.</translation>
    </message>
    <message>
        <source>That only just fits.</source>
        <translation>Cuadra sin ningún margen.</translation>
    </message>
    <message>
        <source>That fits with only {spare} to spare.</source>
        <translation>Cuadra con un margen de solo {spare}.</translation>
    </message>
    <message numerus="yes">
        <source>{cells} counts for at most {limit}.</source>
        <translation>
            <numerusform>{cells} aporta como máximo {limit}.</numerusform>
            <numerusform>{cells} aportan como máximo {limit}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{cells} counts for at least {limit}.</source>
        <translation>
            <numerusform>{cells} aporta como mínimo {limit}.</numerusform>
            <numerusform>{cells} aportan como mínimo {limit}.</numerusform>
        </translation>
    </message>
    <message>
        <source>the [first|shaded cells]</source>
        <translation>las [first|casillas sombreadas]</translation>
    </message>
    <message>
        <source>the [second|framed cells]</source>
        <translation>las [second|casillas enmarcadas]</translation>
    </message>
    <message>
        <source>That is {left} = {right}.</source>
        <extracomment>Each side reads &quot;22 (the cage at A1) + F2&quot;.</extracomment>
        <translation>Es decir, {left} = {right}.</translation>
    </message>
    <message>
        <source>Without {the digit}, that would be at most {limit}.</source>
        <translation>Sin {the digit}, el total sería como máximo {limit}.</translation>
    </message>
    <message>
        <source>Without {the digit}, that would be at least {limit}.</source>
        <translation>Sin {the digit}, el total sería como mínimo {limit}.</translation>
    </message>
    <message>
        <source>{or the digits} in {or cells}</source>
        <extracomment>An item of a list.</extracomment>
        <translation>{or the digits} en {or cells}</translation>
    </message>
    <message numerus="yes">
        <source>{cells} would hold none of them with {or tries}.</source>
        <extracomment>{tries} reads &quot;the 5 in A1&quot;.</extracomment>
        <translation>
            <numerusform>{cells} no tendría ninguno de esos números con {or tries}.</numerusform>
            <numerusform>{cells} no tendrían ninguno de esos números con {or tries}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{cells} would hold at most {limit} of them with {or tries}.</source>
        <translation>
            <numerusform>{cells} tendría como máximo {limit} de esos números con {or tries}.</numerusform>
            <numerusform>{cells} tendrían como máximo {limit} de esos números con {or tries}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{cells} would hold at least {limit} of them with {or tries}.</source>
        <translation>
            <numerusform>{cells} tendría como mínimo {limit} de esos números con {or tries}.</numerusform>
            <numerusform>{cells} tendrían como mínimo {limit} de esos números con {or tries}.</numerusform>
        </translation>
    </message>
    <message>
        <source>In all, the [first|shaded cells] come to at most {plus}.</source>
        <translation>En total, las [first|casillas sombreadas] dan como máximo {plus}.</translation>
    </message>
    <message>
        <source>In all, the [second|framed cells] come to at most {minus}.</source>
        <translation>En total, las [second|casillas enmarcadas] dan como máximo {minus}.</translation>
    </message>
    <message>
        <source>What are the least and the most that each part of it can take?</source>
        <translation>¿Cuál es el mínimo y cuál es el máximo que puede tener cada parte?</translation>
    </message>
    <message>
        <source>What is then in both sets cancels out.</source>
        <translation>Lo que entonces está en los dos conjuntos se anula.</translation>
    </message>
    <message>
        <source>Try it with none.</source>
        <translation>Probemos sin ninguno.</translation>
    </message>
    <message>
        <source>At the least that is {limits} in all, so there is no room for more.</source>
        <translation>El total es como mínimo {limits}, de modo que no hay sitio para más.</translation>
    </message>
    <message>
        <source>At the least that is {limits} in all, so there is room for only {spare} more.</source>
        <translation>El total es como mínimo {limits}, de modo que solo hay sitio para {spare} más.</translation>
    </message>
    <message>
        <source>One side can stand in for the other.</source>
        <translation>Un lado de la igualdad puede sustituir al otro.</translation>
    </message>
    <message>
        <source>(the digits placed)</source>
        <extracomment>After a number in an equation.</extracomment>
        <translation>(los números puestos)</translation>
    </message>
    <message>
        <source>So {the digit} is needed, in {or holders}.</source>
        <translation>Por tanto, hace falta {the digit}, en {or holders}.</translation>
    </message>
</context>
<context>
    <name>Teller</name>
    <message>
        <source>We have already ruled out {the struck}.</source>
        <extracomment>{steps} is one or more numbers, each a link.</extracomment>
        <translation>Ya hemos descartado {the struck}.</translation>
    </message>
    <message>
        <source>Step {steps} ruled out {the struck}.</source>
        <translation>El paso {steps} ha descartado {the struck}.</translation>
    </message>
    <message>
        <source>We have already ruled out the struck candidates.</source>
        <translation>Ya hemos descartado los candidatos tachados.</translation>
    </message>
    <message numerus="yes">
        <source>The struck candidates were ruled out by step(s) {steps}, or earlier.</source>
        <translation>
            <numerusform>Los candidatos tachados se han descartado en el paso {steps} o antes.</numerusform>
            <numerusform>Los candidatos tachados se han descartado en los pasos {steps} o antes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Step(s) {steps} ruled out the struck candidates.</source>
        <translation>
            <numerusform>El paso {steps} ha descartado los candidatos tachados.</numerusform>
            <numerusform>Los pasos {steps} han descartado los candidatos tachados.</numerusform>
        </translation>
    </message>
    <message>
        <source>No digit repeats {where}, which rules out {the struck}.</source>
        <extracomment>{where} reads &quot;on the thermometer at A1&quot;, or &quot;a knight&apos;s move away&quot;.</extracomment>
        <translation>No se puede repetir ningún número {where}, lo que descarta {the struck}.</translation>
    </message>
</context>
<context>
    <name>TextReader</name>
    <message>
        <source>The line is longer than %L1 characters.</source>
        <translation>La línea tiene más de %L1 caracteres.</translation>
    </message>
    <message>
        <source>The table is longer than %L1 characters.</source>
        <translation>La tabla tiene más de %L1 caracteres.</translation>
    </message>
    <message>
        <source>These rules could belong to the puzzle above or to the one below. Put them right next to their puzzle.</source>
        <translation>Estas reglas podrían ser del sudoku de arriba o del de abajo. Ponlas justo al lado de su sudoku.</translation>
    </message>
    <message>
        <source>These rules have no cells before them, and no grid below.</source>
        <translation>Estas reglas no tienen casillas delante ni una cuadrícula debajo.</translation>
    </message>
</context>
<context>
    <name>ToolGuide</name>
    <message>
        <source>Why not?</source>
        <translation>¿Por qué no?</translation>
    </message>
    <message>
        <source>Select a cell, and choose the digit that you are wondering about. It will not be written. Esc cancels.</source>
        <translation>Selecciona una casilla y elige el número del que dudas. No se escribirá. Esc lo cancela.</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Colores</translation>
    </message>
    <message>
        <source>Not quite</source>
        <translation>Casi</translation>
    </message>
    <message>
        <source>Every cell is filled, but some digits clash. Look for the [clash|red corners].</source>
        <translation>Todas las casillas están llenas, pero hay números repetidos. Busca las [clash|esquinas rojas].</translation>
    </message>
    <message>
        <source>Filter candidates</source>
        <translation>Filtrar candidatos</translation>
    </message>
    <message>
        <source>Choose one digit or several. The [placed|green cells] have one of them as a candidate. The filter stays while you use other tools, until you press Unmark.</source>
        <translation>Elige uno o varios números. Las [placed|casillas verdes] tienen alguno como candidato. El filtro se mantiene aunque uses otras herramientas, hasta que pulses «Desmarcar».</translation>
    </message>
    <message>
        <source>Strong links</source>
        <translation>Enlaces fuertes</translation>
    </message>
    <message>
        <source>Weak links</source>
        <translation>Enlaces débiles</translation>
    </message>
    <message>
        <source>The link starts at {the digit} in {cell}. Now choose the candidate at its other end. Esc cancels.</source>
        <translation>Un extremo del enlace es {the digit} de {cell}. Ahora elige el candidato del otro extremo. Esc lo cancela.</translation>
    </message>
    <message>
        <source>Mark the number</source>
        <translation>Marcar el número</translation>
    </message>
    <message>
        <source>Choose a digit to see where it can still go.</source>
        <translation>Elige un número para ver dónde puede ir todavía.</translation>
    </message>
    <message>
        <source>A [placed|framed green cell] is the only place left for it in some row, column or other house.</source>
        <translation>Una [placed|casilla verde enmarcada] es el único sitio que le queda en alguna fila, columna u otro grupo.</translation>
    </message>
    <message>
        <source>Digit first</source>
        <translation>Primero el número</translation>
    </message>
    <message>
        <source>You are holding {the digit}. Click each cell that should take it, or go there with the arrows and press Enter. Click the digit again to put it down.</source>
        <translation>Has elegido {the digit}. Haz clic en cada casilla donde deba ir, o ve a ella con las flechas y pulsa Intro. Vuelve a hacer clic en el número para soltarlo.</translation>
    </message>
    <message>
        <source>Select a cell first</source>
        <translation>Primero selecciona una casilla</translation>
    </message>
    <message>
        <source>To write {the digit}, select an empty cell and then choose the digit. If you would rather choose the digit and then click its cells, tick Digit first.</source>
        <translation>Para escribir {the digit}, selecciona una casilla vacía y luego elige el número. Si prefieres hacerlo al revés, activa «Primero el número».</translation>
    </message>
    <message>
        <source>Corner notes</source>
        <translation>Notas en las esquinas</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>The candidates show by themselves. Select one or more cells, and choose a digit to strike it. Choose it again to bring it back.</source>
        <translation>Los candidatos aparecen solos. Selecciona una o varias casillas y elige un número para tacharlo. Vuelve a elegirlo para recuperarlo.</translation>
    </message>
    <message>
        <source>Select one or more cells, and choose the digits that might go there. Choose one again to rub it out.</source>
        <translation>Selecciona una o más casillas y elige los números que podrían ir en ellas. Vuelve a elegir uno para borrarlo.</translation>
    </message>
    <message>
        <source>Bookmark</source>
        <translation>Marcador</translation>
    </message>
    <message>
        <source>Try whatever you like. The digits that you write from here on are in [guess|amber italics], and you can come back to this position at any time.</source>
        <translation>Prueba lo que quieras. Los números que escribas desde ahora saldrán en [guess|cursiva de color ámbar] y siempre podrás volver a esta posición.</translation>
    </message>
    <message>
        <source>Choose a digit, and then click the cells that take it. The right button jots it as a note.</source>
        <translation>Elige un número y luego haz clic en las casillas donde va. Con el botón derecho, solo lo anotas.</translation>
    </message>
    <message>
        <source>For 10 and above, type the two figures one right after the other.</source>
        <translation>A partir del 10, teclea las dos cifras seguidas.</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Te toca</translation>
    </message>
    <message>
        <source>The [placed|green cells] can be {or digits}. Unmark ends the filter.</source>
        <translation>Las [placed|casillas verdes] pueden ser {or digits}. «Desmarcar» quita el filtro.</translation>
    </message>
    <message>
        <source>Select the few cells of a box where a digit can go, and choose the digit. Choose it again to rub it out. With any tool, Shift and a digit is a corner note, and Ctrl a centre one.</source>
        <translation>Selecciona las pocas casillas de un bloque donde puede ir un número y elígelo. Vuelve a elegirlo para borrarlo. En cualquier herramienta, con Mayús lo anotas en la esquina; con Ctrl, en el centro.</translation>
    </message>
    <message>
        <source>Every cell is filled</source>
        <translation>Todas las casillas están llenas</translation>
    </message>
    <message>
        <source>Only the setter&apos;s rules can tell whether it is right.</source>
        <translation>Solo las reglas del autor pueden decir si está bien.</translation>
    </message>
    <message>
        <source>The lines and the shading show where {the digit} cannot go. To write it in a free cell, select the cell and then choose the digit, click the cell again, or press Enter.</source>
        <translation>Las líneas y el sombreado muestran dónde no puede ir {the digit}. Para escribirlo en una casilla libre, selecciónala y luego elige el número, haz clic otra vez o pulsa Intro.</translation>
    </message>
    <message>
        <source>Select cells, and press Enter or click again to colour them. To colour a candidate, choose its digit, or click it with the right button. Do it again to take the colour off. J checks a colouring of two colours.</source>
        <translation>Selecciona casillas y pulsa Intro, o vuelve a hacer clic, para pintarlas. Para pintar un candidato, elige su número o haz clic en él con el botón derecho. Repítelo para quitar el color. J corrige un coloreado de dos colores.</translation>
    </message>
    <message>
        <source>Strike</source>
        <translation>Tachar</translation>
    </message>
    <message>
        <source>Click a note to strike it, and a struck one to restore it. With any tool, the right button does the same.</source>
        <translation>Haz clic en una nota para tacharla, y en una tachada para recuperarla. Con cualquier herramienta, el botón derecho hace lo mismo.</translation>
    </message>
    <message>
        <source>Click one note and then another. With the keys, select a cell and type the candidate, for each end. Draw a link again to take it off. J checks the chain. For a group, link to each of its notes; for an almost locked set, draw a strong link between two of its digits.</source>
        <translation>Haz clic en una nota y luego en otra. Con el teclado, selecciona una casilla y escribe el candidato, para cada extremo. Vuelve a dibujar un enlace para quitarlo. J corrige la cadena. Para una agrupación, enlaza con cada una de sus notas; para un conjunto casi cerrado, dibuja un enlace fuerte entre dos de sus números.</translation>
    </message>
    <message>
        <source>By turns</source>
        <translation>Alternos</translation>
    </message>
    <message>
        <source>Click the notes of your chain in order. The first link is strong, the next weak, and so on. J checks it, and Esc lets you start elsewhere.</source>
        <translation>Haz clic en las notas de la cadena, por orden. El primer enlace es fuerte, el siguiente débil, y así sucesivamente. J la corrige, y con Esc puedes empezar en otro sitio.</translation>
    </message>
    <message>
        <source>Every cell is filled, but this is not the setter&apos;s solution. Check all digits, in More, shows where.</source>
        <translation>Todas las casillas están llenas, pero no es la solución del autor. Para ver dónde falla, elige «Comprobar todos los números», en «Más».</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Líneas</translation>
    </message>
    <message>
        <source>Drag from cell to cell, and again to rub it out. Click a side to cross it. With the keys, select the cells in order and press Enter.</source>
        <translation>Arrastra de casilla en casilla, y otra vez para borrarlo. Haz clic en un lado para tacharlo. Con el teclado, selecciona las casillas por orden y pulsa Intro.</translation>
    </message>
    <message>
        <source>Borders</source>
        <translation>Bordes</translation>
    </message>
    <message>
        <source>Drag from corner to corner, or click a side, and again to rub it out. Enter draws round the selected cells.</source>
        <translation>Arrastra de esquina en esquina o haz clic en un lado, y otra vez para borrarlo. Intro rodea las casillas seleccionadas.</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>Letras</translation>
    </message>
    <message>
        <source>Select cells and type a letter, and again to take it off. Esc gives the keys their usual jobs back.</source>
        <translation>Selecciona casillas y teclea una letra, y otra vez para quitarla. Esc devuelve a las teclas su función habitual.</translation>
    </message>
    <message>
        <source>Shading</source>
        <translation>Sombreado</translation>
    </message>
    <message>
        <source>Click cells or drag over them, and again to take it off. With the keys, select them and press Enter. A circle is for a cell that is known to be unshaded.</source>
        <translation>Haz clic en las casillas o arrastra sobre ellas, y otra vez para quitarlo. Con el teclado, selecciónalas y pulsa Intro. El círculo es para una casilla que sabes que no va sombreada.</translation>
    </message>
    <message>
        <source>Right digits clear the fog.</source>
        <translation>Los números correctos despejan la niebla.</translation>
    </message>
    <message>
        <source>On this board the 0 key writes a 0.</source>
        <translation>En este tablero, la tecla 0 escribe un 0.</translation>
    </message>
    <message>
        <source>Click cells or drag over them, and again to take it off. With the keys, select them and press Enter. A cell can have several colours.</source>
        <translation>Haz clic en las casillas o arrastra sobre ellas, y repítelo para quitar el color. Con el teclado, selecciónalas y pulsa Intro. Una casilla puede tener varios colores.</translation>
    </message>
    <message>
        <source>Select a cell and choose its digit. Click the cell again for a keypad, or with the right button for notes.</source>
        <translation>Selecciona una casilla y elige su número. Un segundo clic abre un teclado junto a ella; el botón derecho sirve para anotar.</translation>
    </message>
    <message>
        <source>If you get stuck, ask for a hint.</source>
        <translation>Si te atascas, pide una pista.</translation>
    </message>
</context>
<context>
    <name>TreeDrawing</name>
    <message>
        <source>Start</source>
        <extracomment>The root of the search tree.</extracomment>
        <translation>Inicio</translation>
    </message>
</context>
<context>
    <name>TreeExercise</name>
    <message>
        <source>Filling in another order, a pupil may meet the same dead end at another cell.</source>
        <translation>Quien rellene las casillas en otro orden puede encontrar el mismo callejón en otra casilla.</translation>
    </message>
    <message>
        <source>Search tree</source>
        <translation>Árbol de búsqueda</translation>
    </message>
    <message>
        <source>The algorithm</source>
        <translation>El algoritmo</translation>
    </message>
    <message>
        <source>How each branch ends</source>
        <translation>Cómo acaba cada rama</translation>
    </message>
    <message>
        <source>{option} leads to the solution.</source>
        <extracomment>{option} reads &quot;A3 = 6&quot;, and {digits} lists more like it.</extracomment>
        <translation>{option} lleva a la solución.</translation>
    </message>
    <message>
        <source>{option} gives no other digit.</source>
        <translation>{option} no da ningún número más.</translation>
    </message>
    <message>
        <source>{option} gives {digits}.</source>
        <translation>{option} da {digits}.</translation>
    </message>
    <message>
        <source>That is a dead end at {cells}.</source>
        <translation>Eso lleva a un callejón sin salida en {cells}.</translation>
    </message>
    <message>
        <source>The basic filler writes a digit that is its cell&apos;s only candidate. Here it is stuck, so go on by backtracking, in pencil. A cell with no candidate left is a dead end.</source>
        <translation>El relleno básico escribe un número cuando es el único candidato de su casilla. Aquí se ha atascado: continúa con la vuelta atrás, a lápiz. Una casilla sin ningún candidato es un callejón sin salida.</translation>
    </message>
    <message>
        <source>The tree names a cell with the fewest candidates at each choice. Write its options in the nodes, the lowest on the left, and try them in that order.</source>
        <translation>En cada elección, el árbol indica una de las casillas con menos candidatos. Escribe sus opciones en los nodos, con la menor a la izquierda, y pruébalas en ese orden.</translation>
    </message>
    <message>
        <source>Mark the end of each branch: ✕ for a dead end, and ✓ for the solution. Leave blank any that you did not need to try.</source>
        <translation>Marca el final de cada rama: ✕ si es un callejón sin salida y ✓ si es la solución. Deja en blanco las que no hayas tenido que probar.</translation>
    </message>
</context>
<context>
    <name>UniquenessTeller</name>
    <message>
        <source>The same goes for {target}.</source>
        <translation>Lo mismo vale para {target}.</translation>
    </message>
    <message>
        <source>Only {roof} has another choice, so it must be {or extras}.</source>
        <translation>Solo {roof} tiene otra opción, luego tiene que ser {or extras}.</translation>
    </message>
    <message>
        <source>{corners} must not end up with only {the digits}. None is a given, so the two digits could change places, and the puzzle would have two solutions.</source>
        <translation>{corners} no pueden acabar teniendo solo {the digits}. Como ninguna tiene un número inicial, los dos números podrían intercambiarse y el sudoku tendría dos soluciones.</translation>
    </message>
    <message>
        <source>Suppose that [guess|{cell} is {digit}].</source>
        <translation>Supongamos que [guess|{cell} es {digit}].</translation>
    </message>
    <message>
        <source>That is the very pattern, so [removed|{cell} is not {digit}].</source>
        <translation>Es justo la figura prohibida. Por tanto, [removed|{cell} no es {digit}].</translation>
    </message>
    <message>
        <source>Their only other candidate is {the extras}.</source>
        <translation>Solo tienen otro candidato: {the extras}.</translation>
    </message>
    <message>
        <source>So {or roof} must be {or extras}. Together with {helpers}, that makes as many cells as digits, and they use up {the digits} {in house}.</source>
        <translation>Por tanto, {or roof} tiene que ser {or extras}. Junto con {helpers}, son tantas casillas como números, y agotan {the digits} {in house}.</translation>
    </message>
    <message>
        <source>Every empty cell has two candidates, but {cell} has three: {digits}.</source>
        <translation>Todas las casillas vacías tienen dos candidatos salvo {cell}, que tiene tres: {digits}.</translation>
    </message>
    <message>
        <source>Every missing digit has two places in each house, but {the digit} has three {in houses}.</source>
        <translation>Cada número que falta tiene dos sitios en cada grupo, pero {the digit} tiene tres {in houses}.</translation>
    </message>
    <message>
        <source>Without {the digit} in {cell}, everything would come in pairs, and any solution would have a twin made of the other candidates. This puzzle has just one.</source>
        <translation>Sin {the digit} en {cell}, todo iría por parejas y cualquier solución tendría una gemela con los otros candidatos. Este sudoku tiene solución única.</translation>
    </message>
</context>
<context>
    <name>UnknownTeller</name>
    <message>
        <source>{in house}, only {cells} can be [first|x].</source>
        <translation>{in house}, solo {cells} puede ser [first|x].</translation>
    </message>
    <message>
        <source>{in house}, [first|x] can only be in {or cells}.</source>
        <translation>{in house}, la [first|x] solo puede estar en {or cells}.</translation>
    </message>
    <message>
        <source>Its other empty cells see an [first|x].</source>
        <translation>Las demás casillas vacías ven una [first|x].</translation>
    </message>
    <message>
        <source>Its other empty cells see an [first|x], or have none of those digits.</source>
        <translation>Las demás casillas vacías ven una [first|x] o no tienen ninguno de esos números.</translation>
    </message>
    <message>
        <source>The same digit must suit both {first} and {last}.</source>
        <translation>El mismo número tiene que servir para {first} y para {last}.</translation>
    </message>
    <message>
        <source>Look at {cell}, and give its digit a name.</source>
        <translation>Mira {cell} y ponle nombre a su número.</translation>
    </message>
    <message>
        <source>Whichever digit {cell} has, where else must that digit be?</source>
        <translation>Sea cual sea el número {of cell}, ¿dónde más tiene que estar?</translation>
    </message>
    <message>
        <source>No cell that sees all of those is [first|x].</source>
        <translation>Ninguna casilla que las vea todas es [first|x].</translation>
    </message>
    <message>
        <source>That makes {cell} [first|x] too.</source>
        <translation>Luego {cell} también es [first|x].</translation>
    </message>
    <message>
        <source>That makes [first|x] one of the candidates of {last}.</source>
        <translation>La [first|x] tiene que ser, pues, uno de los candidatos de {last}.</translation>
    </message>
    <message>
        <source>Let [first|x] be the digit in {cell}.</source>
        <translation>Llamemos [first|x] al número {of cell}.</translation>
    </message>
    <message>
        <source>Let [first|x] be the digit in {cell}: it is {or digits}.</source>
        <translation>Llamemos [first|x] al número {of cell}: es {or digits}.</translation>
    </message>
</context>
<context>
    <name>Verdict</name>
    <message>
        <source>No digit is right for {cell}, because there is no solution from here.</source>
        <translation>Ningún número es correcto para {cell}, porque desde aquí no hay solución.</translation>
    </message>
    <message>
        <source>{cell} can be {digit}, but need not be: there is more than one solution.</source>
        <translation>{cell} puede ser {digit}, pero no necesariamente: hay más de una solución.</translation>
    </message>
    <message>
        <source>{cell} already holds {the there}.</source>
        <translation>{cell} ya tiene {the there}.</translation>
    </message>
    <message>
        <source>[placed|{cell} must be {digit}].</source>
        <translation>[placed|{cell} tiene que ser {digit}].</translation>
    </message>
    <message>
        <source>[removed|{cell} cannot be {digit}], because {house} already has {the digit}, in {copy}.</source>
        <translation>[removed|{cell} no puede ser {digit}], porque {house} ya tiene {the digit}, en {copy}.</translation>
    </message>
    <message>
        <source>[removed|{cell} cannot be {digit}].</source>
        <translation>[removed|{cell} no puede ser {digit}].</translation>
    </message>
    <message>
        <source>{the digit} has already been ruled out of {cell}.</source>
        <translation>{the digit} ya se ha descartado de {cell}.</translation>
    </message>
    <message>
        <source>[removed|{cell} cannot be {digit}], because {copy} is {digit} too, and it cannot repeat {in group}.</source>
        <translation>[removed|{cell} no puede ser {digit}], porque {copy} ya es {digit} y no se puede repetir {in group}.</translation>
    </message>
    <message>
        <source>It is not yet known whether {cell} can be {digit}.</source>
        <translation>Aún no se sabe si {cell} puede ser {digit}.</translation>
    </message>
</context>
<context>
    <name>WorkedSolution</name>
    <message>
        <source>Too long for paper</source>
        <translation>Demasiado largo para el papel</translation>
    </message>
    <message>
        <source>From here the puzzle needs more than %1 steps in all. Watch the solver for the rest.</source>
        <translation>A partir de aquí, el sudoku necesita más de %1 pasos en total. Observa el resolutor para ver el resto.</translation>
    </message>
    <message>
        <source>Then, each as the only choice left: {digits}.</source>
        <translation>Después, cada uno por ser la única opción: {digits}.</translation>
    </message>
    <message>
        <source>The shortest solve, by any technique</source>
        <translation>La resolución más corta, con cualquier técnica</translation>
    </message>
    <message>
        <source>Hint by hint, by any technique</source>
        <translation>Pista a pista, con cualquier técnica</translation>
    </message>
    <message numerus="yes">
        <source>%n more technique(s)</source>
        <translation>
            <numerusform>una técnica más</numerusform>
            <numerusform>%n técnicas más</numerusform>
        </translation>
    </message>
    <message>
        <source>From here no short step was found. Watch the solver for the rest.</source>
        <translation>A partir de aquí no se ha encontrado ningún paso corto. Para el resto, mira cómo se resuelve.</translation>
    </message>
    <message>
        <source>Search tree</source>
        <translation>Árbol de búsqueda</translation>
    </message>
    <message>
        <source>Each node has the number of its step. The thick branch, with a tick at its end, led to the solution.</source>
        <translation>Cada nodo lleva el número de su paso. La rama gruesa, con un ✓ al final, es la que ha llevado a la solución.</translation>
    </message>
</context>
<context>
    <name>pasapas::AimBox</name>
    <message>
        <source>Lowest rating</source>
        <translation>Puntuación mínima</translation>
    </message>
    <message>
        <source>Highest rating</source>
        <translation>Puntuación máxima</translation>
    </message>
    <message>
        <source>Aim for:</source>
        <translation>Criterio:</translation>
    </message>
    <message>
        <source>The grade above</source>
        <extracomment>%1 is a technique.</extracomment>
        <translation>La dificultad de arriba</translation>
    </message>
    <message>
        <source>Just beyond what I know: %1</source>
        <translation>Un paso más allá de lo que sé: %1</translation>
    </message>
    <message>
        <source>A technique</source>
        <translation>Una técnica</translation>
    </message>
    <message>
        <source>A range of ratings</source>
        <translation>Un intervalo de puntuaciones</translation>
    </message>
</context>
<context>
    <name>pasapas::BacktrackingPanel</name>
    <message>
        <source>Zoom out</source>
        <translation>Alejar</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Acercar</translation>
    </message>
    <message>
        <source>Show the whole tree</source>
        <translation>Mostrar todo el árbol</translation>
    </message>
</context>
<context>
    <name>pasapas::Backups</name>
    <message>
        <source>&amp;Backup</source>
        <translation>Copia de seg&amp;uridad</translation>
    </message>
    <message>
        <source>&amp;Back up my games and progress…</source>
        <translation>&amp;Hacer una copia de las partidas y el progreso…</translation>
    </message>
    <message>
        <source>&amp;Restore from a backup…</source>
        <translation>&amp;Restaurar una copia de seguridad…</translation>
    </message>
    <message>
        <source>Backup</source>
        <translation>Copia de seguridad</translation>
    </message>
    <message numerus="yes">
        <source>Your progress and %Ln game(s) are saved in %1</source>
        <translation>
            <numerusform>Se han guardado tu progreso y una partida en %1</numerusform>
            <numerusform>Se han guardado tu progreso y %Ln partidas en %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Restore from a backup</source>
        <translation>Restaurar una copia de seguridad</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Todos los archivos</translation>
    </message>
    <message numerus="yes">
        <source>The backup&apos;s progress has been added to yours, with %Ln new game(s). All that you had is kept.</source>
        <translation>
            <numerusform>El progreso de la copia se ha añadido al tuyo, con una partida nueva. Todo lo que tenías se conserva.</numerusform>
            <numerusform>El progreso de la copia se ha añadido al tuyo, con %Ln partidas nuevas. Todo lo que tenías se conserva.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) could not be read, and were left out.</source>
        <translation>
            <numerusform>Una partida no se ha podido leer y ha quedado fuera.</numerusform>
            <numerusform>%Ln partidas no se han podido leer y han quedado fuera.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>pasapas::BoardChooser</name>
    <message>
        <source>Modern variant</source>
        <translation>Variante moderna</translation>
    </message>
    <message>
        <source>Modern</source>
        <translation>Moderno</translation>
    </message>
    <message>
        <source>Thermometers, arrows, dots and more.</source>
        <translation>Termómetros, flechas, puntos y más.</translation>
    </message>
</context>
<context>
    <name>pasapas::BoardListModel</name>
    <message>
        <source>✓ Solved in %1</source>
        <extracomment>%1 reads &quot;04:12&quot;.</extracomment>
        <translation>✓ Resuelto en %1</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) to go</source>
        <translation>
            <numerusform>Falta una casilla</numerusform>
            <numerusform>Faltan %n casillas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>pasapas::BoardWidget</name>
    <message>
        <source>Board</source>
        <translation>Cuadrícula</translation>
    </message>
</context>
<context>
    <name>pasapas::BusyBar</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>pasapas::CageCard</name>
    <message>
        <source>Cage of %1</source>
        <translation>Jaula que suma %1</translation>
    </message>
    <message>
        <source>Sum of the selection</source>
        <translation>Suma de la selección</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s)</source>
        <translation>
            <numerusform>%n casilla</numerusform>
            <numerusform>%n casillas</numerusform>
        </translation>
    </message>
    <message>
        <source>The selected cells add up to {total}.</source>
        <translation>Las casillas seleccionadas suman {total}.</translation>
    </message>
    <message>
        <source>The sum of the selected cells is not known yet. Select whole cages to add up their totals.</source>
        <translation>Aún no se sabe cuánto suman las casillas seleccionadas. Selecciona jaulas enteras para sumar sus totales.</translation>
    </message>
    <message>
        <source>The selected cells add up to {total}, plus whatever goes in {cells}.</source>
        <translation>Las casillas seleccionadas suman {total}, más lo que vaya en {cells}.</translation>
    </message>
    <message numerus="yes">
        <source>The selected cells add up to {total}, plus whatever goes in %n of them.</source>
        <translation>
            <numerusform>Las casillas seleccionadas suman {total}, más lo que vaya en una de ellas.</numerusform>
            <numerusform>Las casillas seleccionadas suman {total}, más lo que vaya en %n de ellas.</numerusform>
        </translation>
    </message>
    <message>
        <source>This cage is full.</source>
        <translation>Esta jaula está llena.</translation>
    </message>
    <message>
        <source>No combination fits this cage, so a digit or a note must be wrong.</source>
        <translation>Ninguna combinación encaja en esta jaula: hay un error en algún número o en alguna nota.</translation>
    </message>
    <message>
        <source>You have struck every combination. Click one to bring it back.</source>
        <translation>Has tachado todas las combinaciones. Haz clic en una para recuperarla.</translation>
    </message>
    <message numerus="yes">
        <source>%n combination(s) left. Click one to strike it.</source>
        <translation>
            <numerusform>Solo queda una combinación.</numerusform>
            <numerusform>Quedan %n combinaciones. Haz clic en una para tacharla.</numerusform>
        </translation>
    </message>
    <message>
        <source>They all have {the digits}.</source>
        <translation>Todas tienen {the digits}.</translation>
    </message>
    <message>
        <source>%1, struck</source>
        <extracomment>For a screen reader. %1 is a sum such as 1+5+9.</extracomment>
        <translation>%1, tachada</translation>
    </message>
    <message>
        <source>Combinations</source>
        <translation>Combinaciones</translation>
    </message>
</context>
<context>
    <name>pasapas::ChainBox</name>
    <message>
        <source>A chain in Eureka notation</source>
        <translation>Una cadena en notación Eureka</translation>
    </message>
    <message>
        <source>Check it</source>
        <translation>Corregir</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Write = for a strong link and - for a weak one. (5)r4c78 is a group, and (1=239)r5c123 an almost locked set.</source>
        <translation>Escribe = para un enlace fuerte y - para uno débil. (5)r4c78 es una agrupación, y (1=239)r5c123 un conjunto casi cerrado.</translation>
    </message>
</context>
<context>
    <name>pasapas::CheckTool</name>
    <message>
        <source>Checking the givens…</source>
        <translation>Comprobando los números iniciales…</translation>
    </message>
    <message>
        <source>Type a puzzle in</source>
        <translation>Escribe un sudoku</translation>
    </message>
    <message>
        <source>More than one solution</source>
        <translation>Más de una solución</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Comprobación</translation>
    </message>
</context>
<context>
    <name>pasapas::Checks</name>
    <message>
        <source>First select a cell that you have filled.</source>
        <translation>Primero selecciona una casilla que hayas rellenado.</translation>
    </message>
    <message>
        <source>%1 = %2 is wrong.</source>
        <extracomment>%1 is a cell, and %2 the digit in it.</extracomment>
        <translation>%1 = %2 es incorrecto.</translation>
    </message>
    <message>
        <source>%1 = %2 is right.</source>
        <translation>%1 = %2 es correcto.</translation>
    </message>
    <message>
        <source>The solution is still being worked out. Try again in a moment.</source>
        <translation>Aún se está calculando la solución. Vuelve a intentarlo en un momento.</translation>
    </message>
    <message>
        <source>The puzzle has no solution to check against.</source>
        <translation>El sudoku no tiene ninguna solución con la que comparar.</translation>
    </message>
    <message>
        <source>All your digits are right so far.</source>
        <translation>Por ahora, todos tus números son correctos.</translation>
    </message>
    <message numerus="yes">
        <source>%n digit(s) are wrong.</source>
        <translation>
            <numerusform>Hay un número incorrecto.</numerusform>
            <numerusform>Hay %n números incorrectos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing can be checked while a rule is unread.</source>
        <translation>No se puede comprobar nada si hay una regla sin leer.</translation>
    </message>
    <message>
        <source>You have struck the right digit from {cells}.</source>
        <translation>Has tachado el número correcto de {cells}.</translation>
    </message>
    <message>
        <source>The setter&apos;s solution has nothing in that cell.</source>
        <translation>La solución del autor no tiene nada en esa casilla.</translation>
    </message>
    <message>
        <source>First select the cell that you want to be shown.</source>
        <translation>Primero selecciona la casilla que quieres ver.</translation>
    </message>
</context>
<context>
    <name>pasapas::CodeView</name>
    <message>
        <source>The running line: %1</source>
        <extracomment>For a screen reader. %1 is a line of pseudocode.</extracomment>
        <translation>Línea que se ejecuta: %1</translation>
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
        <translation>Ilegible</translation>
    </message>
    <message>
        <source>The same as puzzle %L1</source>
        <translation>El mismo que el sudoku %L1</translation>
    </message>
    <message>
        <source>Pasted puzzles</source>
        <translation>Sudokus pegados</translation>
    </message>
</context>
<context>
    <name>pasapas::Comparison</name>
    <message>
        <source>Measuring…</source>
        <translation>Midiendo…</translation>
    </message>
    <message>
        <source>Even with the fillers, the solver stops at its limit of %L1 steps.</source>
        <translation>Incluso con los rellenos, el resolutor se detiene en su límite de %L1 pasos.</translation>
    </message>
    <message numerus="yes">
        <source>Plain backtracking is still lost at the limit of %L1 steps. With both fillers, %Ln step(s) are enough.</source>
        <translation>
            <numerusform>Por sí sola, la vuelta atrás llega al límite de %L1 pasos sin resolverlo. Con los dos rellenos, basta con un paso.</numerusform>
            <numerusform>Por sí sola, la vuelta atrás llega al límite de %L1 pasos sin resolverlo. Con los dos rellenos, basta con %Ln pasos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Here the fillers save few steps, but each of theirs is a proof and not a guess.</source>
        <translation>Aquí los rellenos ahorran pocos pasos, pero cada uno que dan es una demostración, no una suposición.</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Pasos</translation>
    </message>
    <message>
        <source>Guesses</source>
        <translation>Suposiciones</translation>
    </message>
    <message>
        <source>Dead ends</source>
        <translation>Callejones</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Plain backtracking</source>
        <translation>Solo vuelta atrás</translation>
    </message>
    <message>
        <source>With the basic filler</source>
        <translation>Con el relleno básico</translation>
    </message>
    <message>
        <source>With both fillers</source>
        <translation>Con los dos rellenos</translation>
    </message>
    <message>
        <source>With every technique</source>
        <translation>Con todas las técnicas</translation>
    </message>
    <message>
        <source>Steps, on a logarithmic scale: each line is ten times the one before</source>
        <translation>Pasos, en escala logarítmica: cada línea vale diez veces la anterior</translation>
    </message>
    <message>
        <source>Plain backtracking takes about %L1 times as many steps as both fillers. Each digit that a filler proves is a guess not made, and a whole branch never searched.</source>
        <translation>La vuelta atrás sola da unas %L1 veces más pasos que con los dos rellenos. Cada número que demuestra un relleno ahorra una suposición y toda una rama por explorar.</translation>
    </message>
    <message>
        <source>Your tree</source>
        <translation>Tu árbol</translation>
    </message>
    <message>
        <source>The solver&apos;s tree</source>
        <translation>El árbol del resolutor</translation>
    </message>
    <message>
        <source>Logarithmic scale</source>
        <translation>Escala logarítmica</translation>
    </message>
    <message>
        <source>Branches</source>
        <translation>Ramas</translation>
    </message>
    <message>
        <source>Your cells had %L1 options on average, and the solver&apos;s %L2. One solve depends much on luck.</source>
        <translation>Tus casillas tenían %L1 opciones de media y las del resolutor, %L2. Una sola resolución depende mucho de la suerte.</translation>
    </message>
    <message>
        <source>Over %L1 solves of this puzzle with guesses at random, cells with the fewest options lead to %L2 dead ends on average, and those with the most to %L3.</source>
        <translation>En %L1 resoluciones de este sudoku con suposiciones al azar, las casillas con menos opciones llevan a %L2 callejones sin salida de media y las que tienen más, a %L3.</translation>
    </message>
    <message>
        <source>Only one option is right, so the fewer there are, the fewer wrong branches there can be to search.</source>
        <translation>Solo una opción es la buena: cuantas menos hay, menos ramas falsas puede hacer falta explorar.</translation>
    </message>
</context>
<context>
    <name>pasapas::CompleteActivity</name>
    <message>
        <source>Your turn</source>
        <translation>Te toca</translation>
    </message>
    <message>
        <source>Help me</source>
        <translation>Pedir ayuda</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>¡Resuelto!</translation>
    </message>
    <message>
        <source>Every row, column and box has each digit once. A large sudoku has just the same rules.</source>
        <translation>Cada número aparece una sola vez en cada fila, columna y bloque. Un sudoku grande tiene exactamente las mismas reglas.</translation>
    </message>
    <message>
        <source>Not so</source>
        <translation>No puede ser</translation>
    </message>
    <message>
        <source>Write it</source>
        <translation>Escribirlo</translation>
    </message>
    <message>
        <source>Try again.</source>
        <translation>Vuelve a intentarlo.</translation>
    </message>
    <message>
        <source>Finish this grid. Click an empty cell, and then choose its digit in the palette or type it. Look for a row, a column or a box that lacks only one.</source>
        <translation>Termina esta cuadrícula. Haz clic en una casilla vacía y elige su número en la paleta o tecléalo. Busca una fila, una columna o un bloque donde solo falte uno.</translation>
    </message>
</context>
<context>
    <name>pasapas::ConflictTool</name>
    <message>
        <source>Looking for the clues that conflict… %1%</source>
        <translation>Buscando las condiciones que se contradicen… %1&#xa0;%</translation>
    </message>
    <message>
        <source>Previous step</source>
        <translation>Paso anterior</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Paso siguiente</translation>
    </message>
    <message>
        <source>Back to the draft</source>
        <translation>Volver al borrador</translation>
    </message>
    <message>
        <source>Show me why</source>
        <translation>Mostrar por qué</translation>
    </message>
    <message>
        <source>These rules and givens cannot all be kept. Undo takes back the last.</source>
        <translation>Estas reglas y estos números iniciales son incompatibles. «Deshacer» quita el último cambio.</translation>
    </message>
    <message>
        <source>step %1 of %2</source>
        <translation>paso %1 de %2</translation>
    </message>
    <message>
        <source>The board now has only the clues that conflict.</source>
        <translation>Ahora la cuadrícula solo tiene las condiciones que se contradicen.</translation>
    </message>
    <message>
        <source>No solution</source>
        <translation>Sin solución</translation>
    </message>
    <message>
        <source>No short proof has been found from those clues alone, so this one may use the others too.</source>
        <translation>No se ha encontrado ninguna demostración corta solo con esas condiciones, de modo que quizá esta use también las demás.</translation>
    </message>
</context>
<context>
    <name>pasapas::ConstraintsTool</name>
    <message>
        <source>To have a general solver search from these rules alone, install Z3. On Debian or Ubuntu its package is called z3.</source>
        <translation>Instala Z3 para que un resolutor genérico busque sin más datos que estas reglas. En Debian o Ubuntu, el paquete se llama z3.</translation>
    </message>
    <message>
        <source>Z3 answers “unsat”: there is no solution. It took %L1 ms, and Pas a Pas took %L2 ms.</source>
        <translation>Z3 responde «unsat»: no hay solución. Ha tardado %L1 ms; Pas a Pas, %L2 ms.</translation>
    </message>
    <message>
        <source>Z3 answers “sat”: from the rules alone, it has found a solution.</source>
        <translation>Z3 responde «sat»: ha encontrado una solución solo con las reglas.</translation>
    </message>
    <message>
        <source>Z3 ended without an answer.</source>
        <translation>Z3 ha terminado sin responder.</translation>
    </message>
    <message>
        <source>An integer for each cell</source>
        <translation>Un entero por casilla</translation>
    </message>
    <message>
        <source>An array of arrays</source>
        <translation>Un vector de vectores</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Codificación</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Guardar…</translation>
    </message>
    <message>
        <source>Constraints</source>
        <translation>Restricciones</translation>
    </message>
    <message>
        <source>Z3 is searching, for %1 seconds at most…</source>
        <translation>Z3 está buscando (%1 segundos como máximo)…</translation>
    </message>
    <message>
        <source>Z3 answers “unknown”: it gave up, which does not say whether there is a solution.</source>
        <translation>Z3 responde «unknown»: se ha rendido sin aclarar si hay solución.</translation>
    </message>
    <message>
        <source>Z3 found no answer within its limit of %1 seconds.</source>
        <translation>Z3 no ha encontrado respuesta dentro de su límite de %1 segundos.</translation>
    </message>
    <message>
        <source>Z3 reports an error: %1</source>
        <extracomment>%1 is Z3&apos;s own message, in English.</extracomment>
        <translation>Z3 informa de un error: %1</translation>
    </message>
</context>
<context>
    <name>pasapas::CostActivity</name>
    <message>
        <source>What it costs</source>
        <translation>Cuánto cuesta</translation>
    </message>
    <message>
        <source>{size}: {plain} steps by plain backtracking, and {fillers} with the fillers.</source>
        <translation>{size}: {plain} pasos solo con vuelta atrás y {fillers} con los rellenos.</translation>
    </message>
    <message>
        <source>Every guess multiplies the branches, so the cost explodes as the board grows. Each digit that a filler proves is a whole branch never searched.</source>
        <translation>Cada suposición multiplica las ramas; por eso el coste se dispara al crecer el tablero. Cada número que demuestra un relleno ahorra explorar toda una rama.</translation>
    </message>
    <message>
        <source>Solve a %1</source>
        <translation>Resolver un %1</translation>
    </message>
    <message>
        <source>A computer can do without the fillers, and guess in every cell. That is called plain backtracking. Let us count the steps that each way takes.</source>
        <translation>Un ordenador puede prescindir de los rellenos y hacer una suposición en cada casilla. Eso se llama vuelta atrás pura. Contemos cuántos pasos hacen falta de cada manera.</translation>
    </message>
    <message>
        <source>The tree is that of plain backtracking on this board.</source>
        <translation>El árbol es el de la vuelta atrás pura en esta cuadrícula.</translation>
    </message>
</context>
<context>
    <name>pasapas::CreatePage</name>
    <message numerus="yes">
        <source>%n given(s)</source>
        <translation>
            <numerusform>%n número inicial</numerusform>
            <numerusform>%n números iniciales</numerusform>
        </translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>Jugarlo</translation>
    </message>
    <message>
        <source>Watch it</source>
        <translation>Observarlo</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rehacer</translation>
    </message>
    <message>
        <source>Undo brings back the draft that was here.</source>
        <translation>Con «Deshacer» recuperas el borrador que había.</translation>
    </message>
    <message>
        <source>Leave the cell blank; go back a cell</source>
        <translation>Dejar vacía la casilla; volver a la anterior</translation>
    </message>
    <message>
        <source>Mend the regions or the cages first. The board is kept here as it is, even if you quit.</source>
        <translation>Corrige primero las regiones o las jaulas. La cuadrícula se conserva tal como está, aunque salgas.</translation>
    </message>
    <message>
        <source>%1 What could be read is on the board, for you to mend. Your game is as you left it, and Undo brings back your draft.</source>
        <translation>%1 Lo que se ha podido leer está en la cuadrícula para que lo corrijas. Tu partida sigue como la dejaste. Con «Deshacer» recuperas el borrador.</translation>
    </message>
    <message>
        <source>%1 What could be read is on the board, for you to mend. Your game is as you left it.</source>
        <extracomment>%1 names the line and the cause.</extracomment>
        <translation>%1 Lo que se ha podido leer está en la cuadrícula para que lo corrijas. Tu partida sigue como la dejaste.</translation>
    </message>
    <message>
        <source>There are no more cells. Backspace goes back to the last one, and Enter starts the game.</source>
        <translation>No hay más casillas. Con Retroceso vuelves a la última y con Intro empiezas la partida.</translation>
    </message>
    <message>
        <source>0, Space or a dot; Backspace</source>
        <translation>0, Espacio o un punto; Retroceso</translation>
    </message>
    <message>
        <source>Type a digit that was written by hand</source>
        <translation>Escribir un número puesto a mano</translation>
    </message>
    <message>
        <source>Shift or Ctrl with a digit</source>
        <translation>Mayús o Ctrl con un número</translation>
    </message>
    <message>
        <source>Switch between printed and handwritten digits</source>
        <translation>Cambiar entre números impresos y puestos a mano</translation>
    </message>
    <message>
        <source>Play the puzzle; after the last cell, Enter alone does it</source>
        <translation>Jugar el sudoku; tras la última casilla, basta con Intro</translation>
    </message>
    <message>
        <source>Had you begun it on paper? Choose By hand, or press +, and type your own digits too. Then choose Play it.</source>
        <translation>¿Ya lo habías empezado en papel? Elige «A mano» (o pulsa +) y escribe también tus números. Después elige «Jugarlo».</translation>
    </message>
    <message>
        <source>Type the cells row by row: the cursor moves on by itself. Space, 0 or a dot leaves a blank, and Backspace goes back.</source>
        <translation>Escribe las casillas fila a fila: el cursor avanza solo. Para dejar una vacía, pulsa Espacio, 0 o punto; para volver, Retroceso.</translation>
    </message>
    <message>
        <source>If you have already written some digits by hand, hold Shift as you type those.</source>
        <translation>Si ya has puesto números a mano, escríbelos con Mayús pulsada.</translation>
    </message>
    <message>
        <source>Type the digits that you wrote by hand, right or wrong: they will be yours in the game. The cursor skips the printed ones, and Space, 0 or a dot leaves a blank.</source>
        <translation>Escribe los números que has puesto a mano, sean correctos o no: en la partida serán tuyos. El cursor se salta los impresos. Para dejar vacía una casilla, pulsa Espacio, 0 o punto.</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>Its SudokuPad link is on the clipboard.</source>
        <translation>El enlace de SudokuPad está en el portapapeles.</translation>
    </message>
    <message>
        <source>Copy its link</source>
        <translation>Copiar el enlace</translation>
    </message>
    <message>
        <source>To draw cages, thermometers or dots, choose Rules.</source>
        <translation>Para dibujar jaulas, termómetros o puntos, elige «Reglas».</translation>
    </message>
    <message>
        <source>To mend it, choose Rules.</source>
        <translation>Para arreglarlo, elige «Reglas».</translation>
    </message>
    <message>
        <source>Put the picture away</source>
        <translation>Quitar la imagen</translation>
    </message>
    <message>
        <source>Choose each rule from the list, and trace it over the picture.</source>
        <translation>Elige cada regla de la lista y cálcala sobre la imagen.</translation>
    </message>
    <message>
        <source>Open the picture again to trace them, or choose Rules and draw them.</source>
        <translation>Vuelve a abrir la imagen para calcarlas, o elige «Reglas» y dibújalas.</translation>
    </message>
    <message>
        <source>Use it as it is</source>
        <translation>Usarlo tal como está</translation>
    </message>
</context>
<context>
    <name>pasapas::DailyPanel</name>
    <message>
        <source>Calendar of daily puzzles</source>
        <translation>Calendario de los sudokus del día</translation>
    </message>
    <message numerus="yes">
        <source>Streak: %n day(s)</source>
        <translation>
            <numerusform>Racha: %n día</numerusform>
            <numerusform>Racha: %n días</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Longest: %n day(s)</source>
        <translation>
            <numerusform>La más larga: %n día</numerusform>
            <numerusform>La más larga: %n días</numerusform>
        </translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>Dificultad</translation>
    </message>
    <message>
        <source>✓ Solved</source>
        <translation>✓ Resuelto</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation>Mes anterior</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>Mes siguiente</translation>
    </message>
</context>
<context>
    <name>pasapas::DigitPad</name>
    <message numerus="yes">
        <source>%1, %n left to place</source>
        <extracomment>For a screen reader. %1 is a digit of the palette.</extracomment>
        <translation>
            <numerusform>%1, falta uno por poner</numerusform>
            <numerusform>%1, faltan %n por poner</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>pasapas::DisguiseTool</name>
    <message>
        <source>Not a puzzle yet</source>
        <translation>Aún no es un sudoku</translation>
    </message>
    <message>
        <source>Paste its cells, with a dot or a 0 for each blank.</source>
        <translation>Pega sus casillas, con un punto o un 0 en cada casilla vacía.</translation>
    </message>
    <message>
        <source>The same puzzle</source>
        <translation>El mismo sudoku</translation>
    </message>
    <message>
        <source>Different puzzles</source>
        <translation>Sudokus distintos</translation>
    </message>
    <message>
        <source>No way of moving lines and renaming digits turns one into the other.</source>
        <translation>No se puede convertir uno en el otro moviendo líneas y cambiando números.</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Filas</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Columnas</translation>
    </message>
    <message>
        <source>Bands</source>
        <translation>Bandas</translation>
    </message>
    <message>
        <source>Stacks</source>
        <translation>Pilas</translation>
    </message>
    <message>
        <source>Digits</source>
        <translation>Números</translation>
    </message>
    <message>
        <source>What to swap</source>
        <translation>Qué intercambiar</translation>
    </message>
    <message>
        <source>The first to swap</source>
        <translation>El primer elemento del intercambio</translation>
    </message>
    <message>
        <source>The second to swap</source>
        <translation>El segundo elemento del intercambio</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Intercambiar</translation>
    </message>
    <message>
        <source>Transpose</source>
        <translation>Trasponer</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Girar</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Reflejar</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>Barajar</translation>
    </message>
    <message>
        <source>Canonical form</source>
        <translation>Forma canónica</translation>
    </message>
    <message>
        <source>The first of all its disguises, in the order of a dictionary</source>
        <translation>El primero de todos sus disfraces, en el orden del diccionario</translation>
    </message>
    <message>
        <source>Paste another puzzle to see if it is the same</source>
        <translation>Pega otro sudoku para saber si es el mismo</translation>
    </message>
    <message>
        <source>The same puzzle, in disguise</source>
        <translation>El mismo sudoku, disfrazado</translation>
    </message>
    <message>
        <source>A band is a row of boxes, and a stack is a column of them. Swapping bands, stacks, digits, or two lines that cross the same boxes changes how a puzzle looks, but not how it is solved.</source>
        <translation>Una banda es una fila de bloques; una pila, una columna de bloques. Intercambiar bandas, pilas, números o dos líneas que cruzan los mismos bloques cambia el aspecto de un sudoku, pero no cómo se resuelve.</translation>
    </message>
    <message>
        <source>Disguise</source>
        <translation>Disfraz</translation>
    </message>
</context>
<context>
    <name>pasapas::DraftEditor</name>
    <message>
        <source>Leave blank</source>
        <translation>Dejar vacía</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Clear the board</source>
        <translation>Vaciar la cuadrícula</translation>
    </message>
    <message>
        <source>Printed</source>
        <translation>Impresos</translation>
    </message>
    <message>
        <source>Type the givens, which the puzzle comes with.</source>
        <translation>Escribe los números iniciales, los que ya trae el sudoku.</translation>
    </message>
    <message>
        <source>By hand</source>
        <translation>A mano</translation>
    </message>
    <message>
        <source>Type the digits that you have already written. They will be yours in the game.</source>
        <translation>Escribe los números que ya has puesto. En la partida serán tuyos.</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Draw cages, regions, thermometers, dots and other rules, and fill in givens.</source>
        <translation>Dibuja jaulas, regiones, termómetros, puntos y otras reglas, y pon los números iniciales.</translation>
    </message>
</context>
<context>
    <name>pasapas::DrawingBar</name>
    <message>
        <source>Strong link</source>
        <translation>Enlace fuerte</translation>
    </message>
    <message>
        <source>A solid line: at least one of the two candidates is true (S)</source>
        <translation>Una línea continua: al menos uno de los dos candidatos es cierto (S)</translation>
    </message>
    <message>
        <source>Weak link</source>
        <translation>Enlace débil</translation>
    </message>
    <message>
        <source>A dashed line: the two candidates cannot both be true (Shift+S)</source>
        <translation>Una línea discontinua: los dos candidatos no pueden ser ciertos a la vez (Mayús+S)</translation>
    </message>
    <message>
        <source>Clear all</source>
        <translation>Quitar todo</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Hecho</translation>
    </message>
    <message>
        <source>Check it</source>
        <translation>Corregir</translation>
    </message>
    <message>
        <source>By turns</source>
        <translation>Alternos</translation>
    </message>
    <message>
        <source>Draw a whole chain, strong and weak by turns (G)</source>
        <translation>Dibujar una cadena entera, alternando enlaces fuertes y débiles (G)</translation>
    </message>
</context>
<context>
    <name>pasapas::ExampleBar</name>
    <message>
        <source>Back to my game</source>
        <translation>Volver a mi partida</translation>
    </message>
    <message>
        <source>Or watch a short example:</source>
        <translation>O mira un ejemplo corto:</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Ejemplos</translation>
    </message>
</context>
<context>
    <name>pasapas::ExportActions</name>
    <message>
        <source>That format is for classic 9×9 puzzles. This one can be a line of cells, a text grid or a picture.</source>
        <translation>Ese formato es para sudokus clásicos de 9×9. Este puede ser una línea de casillas, una cuadrícula de texto o una imagen.</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>Se ha guardado como %1</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>Se ha copiado.</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Se ha guardado como %1.</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>E&amp;xportar</translation>
    </message>
    <message>
        <source>Copy &amp;as</source>
        <translation>Copiar c&amp;omo</translation>
    </message>
    <message>
        <source>Save &amp;a copy…</source>
        <translation>&amp;Guardar una copia…</translation>
    </message>
    <message>
        <source>&amp;Copy the puzzle</source>
        <translation>&amp;Copiar el sudoku</translation>
    </message>
    <message>
        <source>Picture (PNG)</source>
        <translation>Imagen (PNG)</translation>
    </message>
    <message>
        <source>Picture (SVG)</source>
        <translation>Imagen (SVG)</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Imagen</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Imprimir…</translation>
    </message>
    <message>
        <source>A SudokuPad link cannot hold a magic square.</source>
        <translation>Un enlace de SudokuPad no puede contener un cuadrado mágico.</translation>
    </message>
    <message>
        <source>Search tree (PNG)</source>
        <translation>Árbol de búsqueda (PNG)</translation>
    </message>
    <message>
        <source>Search tree (SVG)</source>
        <translation>Árbol de búsqueda (SVG)</translation>
    </message>
    <message>
        <source>There is no search tree here. Open Watch on a puzzle that needs a guess.</source>
        <translation>Aquí no hay ningún árbol de búsqueda. Abre «Observar» con un sudoku que necesite alguna suposición.</translation>
    </message>
</context>
<context>
    <name>pasapas::FetchQuestion</name>
    <message>
        <source>Fetch this puzzle from sudokupad.app?</source>
        <translation>¿Quieres descargar este sudoku de sudokupad.app?</translation>
    </message>
    <message>
        <source>The link is a short one, so its puzzle is on that site. Pas a Pas would send it the puzzle&apos;s id, “%1”, and the site would see your internet address. Nothing about you or your games is sent.</source>
        <translation>El enlace es corto, de modo que el sudoku está en ese sitio web. Pas a Pas le enviaría el identificador del sudoku, «%1», y el sitio vería tu dirección de internet. No se envía nada sobre ti ni sobre tus partidas.</translation>
    </message>
    <message>
        <source>&amp;Remember my answer</source>
        <translation>&amp;Recordar la respuesta</translation>
    </message>
    <message>
        <source>You can change it later in the Game menu.</source>
        <translation>Más adelante puedes cambiarla en el menú «Juego».</translation>
    </message>
    <message>
        <source>&amp;Fetch it</source>
        <translation>&amp;Descargarlo</translation>
    </message>
    <message>
        <source>Do &amp;not fetch it</source>
        <translation>&amp;No descargarlo</translation>
    </message>
</context>
<context>
    <name>pasapas::FewestTool</name>
    <message>
        <source>Trying the puzzle without each given…</source>
        <translation>Probando a quitar cada número inicial…</translation>
    </message>
    <message>
        <source>Minimal for its symmetry</source>
        <translation>Mínimo para su simetría</translation>
    </message>
    <message>
        <source>No more givens can go without breaking the symmetry.</source>
        <translation>No se puede quitar ningún número inicial más sin romper la simetría.</translation>
    </message>
    <message>
        <source>More than one solution</source>
        <translation>Más de una solución</translation>
    </message>
    <message>
        <source>No given can go until there is just one. The search uses the first solution.</source>
        <translation>No se puede quitar ningún número inicial mientras haya varias soluciones. La búsqueda usa la primera.</translation>
    </message>
    <message>
        <source>Minimal</source>
        <translation>Mínimo</translation>
    </message>
    <message>
        <source>Without any one of its givens, this puzzle would have several solutions.</source>
        <translation>Si se quitara cualquiera de sus números iniciales, este sudoku tendría varias soluciones.</translation>
    </message>
    <message numerus="yes">
        <source>%n redundant given(s)</source>
        <translation>
            <numerusform>Sobra un número inicial</numerusform>
            <numerusform>Sobran %n números iniciales</numerusform>
        </translation>
    </message>
    <message>
        <source>The puzzle would keep its one solution without any one of [guess|the ringed givens], though perhaps not without two.</source>
        <translation>El sudoku seguiría teniendo una sola solución si se quitara cualquiera de [guess|los números rodeados con un círculo], aunque quizá no si se quitaran dos.</translation>
    </message>
    <message>
        <source>Reduce it</source>
        <translation>Reducirlo</translation>
    </message>
    <message>
        <source>Keep the symmetry</source>
        <translation>Conservar la simetría</translation>
    </message>
    <message>
        <source>Watch the search step by step</source>
        <translation>Observar la búsqueda paso a paso</translation>
    </message>
    <message>
        <source>Fewest</source>
        <translation>Mínimo</translation>
    </message>
    <message>
        <source>It has one solution with no givens at all.</source>
        <translation>Tiene una sola solución sin ningún número inicial.</translation>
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
        <translation>Dejarlo por ahora</translation>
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
        <translation>Notación Eureka</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>= is a [true|strong link], drawn solid: its ends are not both false. - is a [false|weak link], drawn dashed: they are not both true.</source>
        <translation>= es un [true|enlace fuerte], de trazo continuo: los extremos no son ambos falsos. - es un [false|enlace débil], de trazo discontinuo: no son ambos ciertos.</translation>
    </message>
</context>
<context>
    <name>pasapas::GameStarter</name>
    <message>
        <source>No such puzzle turned up in a minute. Try again, or ask for a wider range of ratings.</source>
        <translation>No ha salido ningún sudoku así en un minuto. Vuelve a intentarlo, o pide un intervalo de puntuaciones más amplio.</translation>
    </message>
</context>
<context>
    <name>pasapas::GamesModel</name>
    <message>
        <source>This game cannot be opened</source>
        <translation>Esta partida no se puede abrir</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>Sudoku</translation>
    </message>
    <message>
        <source>My games</source>
        <translation>Mis partidas</translation>
    </message>
</context>
<context>
    <name>pasapas::GradeButton</name>
    <message>
        <source>This board has no puzzles of this grade.</source>
        <translation>Este tablero no tiene sudokus de esta dificultad.</translation>
    </message>
    <message>
        <source>Just look for where each digit fits. Start here if you are new.</source>
        <translation>Basta con mirar dónde cabe cada número. Si nunca has jugado, elige este.</translation>
    </message>
    <message>
        <source>Also work out which digit is left for a cell. You can do without notes.</source>
        <translation>Deduce también qué número queda para una casilla. No hacen falta notas.</translation>
    </message>
    <message>
        <source>Take notes, and rule digits out with pairs and triples.</source>
        <translation>Usa notas y descarta números con parejas y tríos.</translation>
    </message>
    <message>
        <source>Note every option, and find patterns that cross the board.</source>
        <translation>Anota todas las opciones y busca patrones por toda la cuadrícula.</translation>
    </message>
    <message>
        <source>Follow long chains: if this digit goes here, that one goes there.</source>
        <translation>Sigue cadenas largas: si este número va aquí, aquel va allí.</translation>
    </message>
</context>
<context>
    <name>pasapas::GuessActivity</name>
    <message>
        <source>Your turn</source>
        <translation>Te toca</translation>
    </message>
    <message>
        <source>Not so</source>
        <translation>No puede ser</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>¡Resuelto!</translation>
    </message>
    <message>
        <source>Lucky!</source>
        <translation>¡Qué suerte!</translation>
    </message>
    <message>
        <source>You guessed right, and the grid is full. To see what happens when a guess is wrong, start again and try another digit in the same cell.</source>
        <translation>Has acertado y la cuadrícula está llena. Para ver qué pasa cuando una suposición es falsa, vuelve a empezar y prueba otro número en la misma casilla.</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Volver a empezar</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Volver atrás</translation>
    </message>
    <message>
        <source>Fill in what follows</source>
        <translation>Rellenar lo que se deduzca</translation>
    </message>
    <message>
        <source>We guess that [guess|{cell} is {digit}]. The tree keeps track of each guess.</source>
        <translation>Supongamos que [guess|{cell} es {digit}]. El árbol lleva la cuenta de las suposiciones.</translation>
    </message>
    <message>
        <source>The fillers are stuck on this board too. Select an empty cell, and choose one of its notes as your guess.</source>
        <translation>En esta cuadrícula los rellenos también se atascan. Selecciona una casilla vacía y prueba con una de sus notas.</translation>
    </message>
    <message>
        <source>The fillers are stuck again. Select an empty cell, and choose one of its notes as your guess.</source>
        <translation>Los rellenos vuelven a atascarse. Selecciona una casilla vacía y prueba con una de sus notas.</translation>
    </message>
    <message>
        <source>Guess for me</source>
        <translation>Elegir por mí</translation>
    </message>
    <message>
        <source>The grid is full. In the tree, each red branch is a guess that failed, and the green one leads to the solution.</source>
        <translation>La cuadrícula está llena. En el árbol, cada rama roja es una suposición que ha fallado y la verde lleva a la solución.</translation>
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
        <translation>El reloj está parado y la cuadrícula, tapada.</translation>
    </message>
    <message>
        <source>You finished in {time}, all by yourself. Well done!</source>
        <extracomment>{time} reads &quot;04:12&quot;.</extracomment>
        <translation>Has terminado en {time}, sin ninguna ayuda. ¡Muy bien!</translation>
    </message>
    <message numerus="yes">
        <source>You finished in {time}, with %n hint(s). Well done!</source>
        <translation>
            <numerusform>Has terminado en {time}, con una pista. ¡Muy bien!</numerusform>
            <numerusform>Has terminado en {time}, con %n pistas. ¡Muy bien!</numerusform>
        </translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>¡Resuelto!</translation>
    </message>
    <message>
        <source>Techniques to practise</source>
        <translation>Técnicas para practicar</translation>
    </message>
    <message>
        <source>You wrote no wrong digit.</source>
        <translation>No has escrito ningún número incorrecto.</translation>
    </message>
    <message numerus="yes">
        <source>You wrote %n wrong digit(s) on the way.</source>
        <translation>
            <numerusform>Por el camino has escrito un número incorrecto.</numerusform>
            <numerusform>Por el camino has escrito %n números incorrectos.</numerusform>
        </translation>
    </message>
    <message>
        <source>The green frames of Mark showed you where digits go.</source>
        <translation>Al marcar números, los recuadros verdes te han mostrado dónde iban.</translation>
    </message>
    <message>
        <source>You had your digits checked.</source>
        <translation>Has pedido comprobar tus números.</translation>
    </message>
    <message>
        <source>The program filled in singles for you.</source>
        <translation>El programa te ha rellenado las casillas de una sola opción.</translation>
    </message>
    <message>
        <source>You watched the solver work on this puzzle.</source>
        <translation>Has observado cómo el resolutor hacía este sudoku.</translation>
    </message>
    <message>
        <source>You finished in {time}. Well done!</source>
        <translation>Has terminado en {time}. ¡Muy bien!</translation>
    </message>
    <message>
        <source>A game with help does not count for your best time.</source>
        <translation>Una partida con ayuda no cuenta para tu mejor tiempo.</translation>
    </message>
    <message>
        <source>These techniques needed a hint. Choose one to go back to where you were stuck, and try it yourself.</source>
        <translation>En estas técnicas has necesitado una pista. Elige una para volver a donde te atascaste e intentarlo tú.</translation>
    </message>
    <message>
        <source>This puzzle came already finished, and every digit is right.</source>
        <translation>Este sudoku ya venía terminado, y todos los números son correctos.</translation>
    </message>
</context>
<context>
    <name>pasapas::HintPanel</name>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>I see it</source>
        <translation>Ya lo veo</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Steps available now</source>
        <translation>Pasos posibles ahora</translation>
    </message>
    <message>
        <source>Just the digit</source>
        <translation>Solo el número</translation>
    </message>
    <message>
        <source>Next line</source>
        <translation>Línea siguiente</translation>
    </message>
    <message>
        <source>Go back to before the mistake</source>
        <translation>Volver a antes del error</translation>
    </message>
    <message>
        <source>Steps applied</source>
        <translation>Pasos aplicados</translation>
    </message>
    <message>
        <source>Show a digit</source>
        <translation>Mostrar un número</translation>
    </message>
    <message>
        <source>Search on</source>
        <translation>Seguir buscando</translation>
    </message>
    <message>
        <source>Clear the basics</source>
        <translation>Descartes básicos</translation>
    </message>
    <message>
        <source>Searching: %1% of the work allowed…</source>
        <translation>Buscando: %1 % del trabajo previsto…</translation>
    </message>
    <message numerus="yes">
        <source>Go back to before the mistake, taking out %n digit(s)</source>
        <translation>
            <numerusform>Deshacer hasta antes del error (quita un número)</numerusform>
            <numerusform>Deshacer hasta antes del error (quita %n números)</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>pasapas::HittingSetActivity</name>
    <message>
        <source>Right!</source>
        <translation>¡Correcto!</translation>
    </message>
    <message numerus="yes">
        <source>These %n given(s) hit every set, so they leave one solution. No choice of fewer does.</source>
        <translation>
            <numerusform>Este número inicial toca todos los conjuntos, luego deja una sola solución. Con menos no se puede.</numerusform>
            <numerusform>Estos %n números iniciales tocan todos los conjuntos, luego dejan una sola solución. Con menos no se puede.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every set is hit, so this is a proper puzzle. But {fewest} givens are enough: click one to take it out, and try others.</source>
        <translation>Has tocado todos los conjuntos: es un sudoku bien hecho. Pero basta con {fewest} números iniciales: haz clic en uno para quitarlo y prueba otros.</translation>
    </message>
    <message numerus="yes">
        <source>Click cells to make them givens, and hit every unavoidable set with just {fewest}. There are %n set(s) still to hit, and [guess|one is shaded].</source>
        <translation>
            <numerusform>Haz clic en las casillas para convertirlas en números iniciales y toca todos los conjuntos inevitables con solo {fewest}. Falta por tocar un conjunto, [guess|el sombreado].</numerusform>
            <numerusform>Haz clic en las casillas para convertirlas en números iniciales y toca todos los conjuntos inevitables con solo {fewest}. Faltan por tocar %n conjuntos; [guess|uno está sombreado].</numerusform>
        </translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Te toca</translation>
    </message>
    <message>
        <source>Help me</source>
        <translation>Pedir ayuda</translation>
    </message>
</context>
<context>
    <name>pasapas::Importer</name>
    <message>
        <source>It has more than %L1 puzzles. pasapas-cli can read any number.</source>
        <translation>Tiene más de %L1 sudokus. pasapas-cli puede leer tantos como haga falta.</translation>
    </message>
    <message>
        <source>It is a folder, not a file.</source>
        <translation>Es una carpeta, no un archivo.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Ese archivo no existe.</translation>
    </message>
    <message>
        <source>The file may not be read.</source>
        <translation>No hay permiso para leer el archivo.</translation>
    </message>
    <message>
        <source>The puzzle could not be read. %1</source>
        <translation>No se ha podido leer el sudoku. %1</translation>
    </message>
    <message>
        <source>%1 could not be opened. %2</source>
        <extracomment>%1 is a file, and %2 a sentence that gives the cause.</extracomment>
        <translation>No se ha podido abrir %1. %2</translation>
    </message>
    <message>
        <source>There is no puzzle in %1.</source>
        <translation>No hay ningún sudoku en %1.</translation>
    </message>
    <message>
        <source>There is no puzzle in that text. Copy its cells, with a dot or a 0 for each blank.</source>
        <translation>En ese texto no hay ningún sudoku. Copia sus casillas, con un punto o un 0 en cada casilla vacía.</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Todos los archivos</translation>
    </message>
    <message>
        <source>Puzzles, games and pictures</source>
        <translation>Sudokus, partidas e imágenes</translation>
    </message>
    <message>
        <source>Open a puzzle, a game or a picture</source>
        <translation>Abrir un sudoku, una partida o una imagen</translation>
    </message>
    <message>
        <source>This is a short link, and you have chosen never to fetch from sudokupad.app. You can change that in the Game menu.</source>
        <translation>Este es un enlace corto, y has elegido no descargar nunca nada de sudokupad.app. Puedes cambiarlo en el menú «Juego».</translation>
    </message>
    <message>
        <source>Fetching the puzzle from sudokupad.app…</source>
        <translation>Descargando el sudoku de sudokupad.app…</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Leyendo…</translation>
    </message>
    <message numerus="yes">
        <source>Reading: %Ln puzzle(s) so far…</source>
        <translation>
            <numerusform>Leyendo: %Ln sudoku por ahora…</numerusform>
            <numerusform>Leyendo: %Ln sudokus por ahora…</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>pasapas::JudgePanel</name>
    <message>
        <source>Apply it as my move</source>
        <translation>Aplicarlo como jugada mía</translation>
    </message>
    <message>
        <source>It counts as no help (Enter)</source>
        <translation>No cuenta como ayuda (Intro)</translation>
    </message>
    <message>
        <source>How could it go on?</source>
        <translation>¿Cómo podría seguir?</translation>
    </message>
    <message>
        <source>It counts as a hint</source>
        <translation>Cuenta como una pista</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>pasapas::Keypad</name>
    <message>
        <source>Keypad</source>
        <translation>Teclado numérico</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Centro</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Anotar</translation>
    </message>
    <message>
        <source>Corner</source>
        <translation>Esquina</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Borrar</translation>
    </message>
</context>
<context>
    <name>pasapas::KnownDialog</name>
    <message>
        <source>Techniques that I know</source>
        <translation>Técnicas que conozco</translation>
    </message>
    <message>
        <source>Hints use the ticked techniques first, and tell them briefly. Any other is marked as new and told in full. Lessons, practice and finished games tick them for you.</source>
        <translation>Las pistas usan primero las técnicas marcadas y las explican brevemente. Las demás se presentan como nuevas y se explican enteras. Se van marcando solas con las lecciones, la práctica y las partidas terminadas.</translation>
    </message>
    <message>
        <source>variants</source>
        <translation>variantes</translation>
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
        <translation>Lecciones terminadas: %1 de %2</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lecciones</translation>
    </message>
    <message>
        <source>Daily puzzle</source>
        <translation>Sudoku del día</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>They go from the rules to chains. Open any that you like.</source>
        <translation>Van de las reglas a las cadenas. Abre la que quieras.</translation>
    </message>
    <message>
        <source>Open the lesson</source>
        <translation>Abrir la lección</translation>
    </message>
    <message>
        <source>Practise it</source>
        <translation>Practicarla</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>Jugarlo</translation>
    </message>
    <message>
        <source>A streak counts the days in a row with a daily puzzle solved, of any grade. A day that you missed counts once you solve it.</source>
        <translation>La racha son los días seguidos con el sudoku del día resuelto, de cualquier dificultad. Si te saltas un día, contará cuando resuelvas su sudoku.</translation>
    </message>
    <message>
        <source>Resume the guided game</source>
        <translation>Reanudar la partida guiada</translation>
    </message>
    <message>
        <source>Guided first game</source>
        <translation>Primera partida guiada</translation>
    </message>
    <message>
        <source>Your path</source>
        <translation>Tu camino</translation>
    </message>
    <message>
        <source>You may practise any technique of the list, at any time.</source>
        <translation>Puedes practicar cualquier técnica de la lista cuando quieras.</translation>
    </message>
</context>
<context>
    <name>pasapas::LessonPage</name>
    <message>
        <source>First select an empty cell.</source>
        <translation>Primero selecciona una casilla vacía.</translation>
    </message>
    <message>
        <source>Screen %1 of %2</source>
        <translation>Pantalla %1 de %2</translation>
    </message>
    <message>
        <source>Write</source>
        <translation>Escribir</translation>
    </message>
    <message>
        <source>Strike</source>
        <translation>Tachar</translation>
    </message>
    <message>
        <source>Mark the number</source>
        <translation>Marcar el número</translation>
    </message>
    <message>
        <source>The technique to show</source>
        <translation>La técnica que se muestra</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Practise it</source>
        <translation>Practicarla</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Saltar</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Lección siguiente</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Terminar</translation>
    </message>
    <message>
        <source>Get help, or go on</source>
        <translation>Pedir ayuda o seguir</translation>
    </message>
    <message>
        <source>Go to the next screen</source>
        <translation>Ir a la pantalla siguiente</translation>
    </message>
    <message>
        <source>Go to the previous screen</source>
        <translation>Ir a la pantalla anterior</translation>
    </message>
    <message>
        <source>Switch the Mark tool</source>
        <translation>Activar o desactivar «Marcar el número»</translation>
    </message>
    <message>
        <source>You skipped a screen, so this lesson is not marked as finished.</source>
        <translation>Te has saltado una pantalla y la lección no consta como terminada.</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>Proyectar</translation>
    </message>
    <message>
        <source>Show it to a class, on the whole screen</source>
        <translation>Mostrarlo a una clase, a pantalla completa</translation>
    </message>
    <message>
        <source>Go on along the path</source>
        <translation>Seguir el camino</translation>
    </message>
</context>
<context>
    <name>pasapas::LibraryPage</name>
    <message>
        <source>Reading your games…</source>
        <translation>Leyendo tus partidas…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln partida</numerusform>
            <numerusform>%Ln partidas</numerusform>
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
            <numerusform>No se ha podido leer un registro. La lista dice por qué; puedes corregirlo.</numerusform>
            <numerusform>No se han podido leer %Ln registros. La lista dice por qué; puedes corregirlos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete this game? That cannot be undone.</source>
        <translation>¿Quieres eliminar esta partida? No se podrá deshacer.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Look at it</source>
        <translation>Verla</translation>
    </message>
    <message>
        <source>Play it again</source>
        <translation>Volver a jugarlo</translation>
    </message>
    <message>
        <source>Mend it</source>
        <translation>Corregirlo</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>Jugarlo</translation>
    </message>
    <message>
        <source>Next repeat (of %L1)</source>
        <translation>Siguiente repetido (de %L1)</translation>
    </message>
    <message>
        <source>Delete the game chosen in My games</source>
        <translation>Eliminar la partida elegida en «Mis partidas»</translation>
    </message>
    <message>
        <source>First choose a puzzle in the list, one that can be read.</source>
        <translation>Primero elige en la lista un sudoku que se pueda leer.</translation>
    </message>
    <message>
        <source>Review it</source>
        <translation>Revisarla</translation>
    </message>
    <message>
        <source>Fetch it</source>
        <translation>Descargarlo</translation>
    </message>
</context>
<context>
    <name>pasapas::MainWindow</name>
    <message>
        <source>Making a new puzzle…</source>
        <translation>Creando un sudoku nuevo…</translation>
    </message>
    <message>
        <source>The game could not be saved. If you quit now, your latest moves will be lost.</source>
        <translation>No se ha podido guardar la partida. Si sales ahora, se perderán las últimas jugadas.</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>Salir de todos modos</translation>
    </message>
    <message>
        <source>Your progress could not be saved. If you quit now, your latest times and practice will be lost.</source>
        <translation>No se ha podido guardar tu progreso. Si sales ahora, se perderán los últimos tiempos y la práctica.</translation>
    </message>
    <message>
        <source>The draft in Create could not be saved. If you quit now, your latest changes to it will be lost.</source>
        <translation>No se ha podido guardar el borrador de «Crear». Si sales ahora, se perderán los últimos cambios.</translation>
    </message>
    <message>
        <source>Your settings could not be saved. If you quit now, your latest changes to them will be lost.</source>
        <translation>No se han podido guardar tus preferencias. Si sales ahora, se perderán los últimos cambios.</translation>
    </message>
    <message>
        <source>&amp;New game…</source>
        <translation>&amp;Nueva partida…</translation>
    </message>
    <message>
        <source>New classic &amp;game</source>
        <translation>Nueva partida c&amp;lásica</translation>
    </message>
    <message>
        <source>&amp;Daily puzzle</source>
        <translation>Sudoku del &amp;día</translation>
    </message>
    <message>
        <source>&amp;Symmetric givens</source>
        <translation>Números iniciales &amp;simétricos</translation>
    </message>
    <message>
        <source>&amp;Type a puzzle in</source>
        <translation>&amp;Escribir un sudoku</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>&amp;My games</source>
        <translation>&amp;Mis partidas</translation>
    </message>
    <message>
        <source>&amp;Collection</source>
        <translation>C&amp;olección</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>the page</comment>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Watch</source>
        <comment>the page</comment>
        <translation>Observar</translation>
    </message>
    <message>
        <source>Learn</source>
        <comment>the page</comment>
        <translation>Aprender</translation>
    </message>
    <message>
        <source>Create</source>
        <comment>the page</comment>
        <translation>Crear</translation>
    </message>
    <message>
        <source>&amp;Name cells like r2c9</source>
        <translation>&amp;Nombrar las casillas como r2c9</translation>
    </message>
    <message>
        <source>&amp;Animate</source>
        <translation>&amp;Animaciones</translation>
    </message>
    <message>
        <source>Guess in &amp;random order</source>
        <translation>Suponer en orden a&amp;leatorio</translation>
    </message>
    <message>
        <source>Show the solver&apos;s &amp;candidates</source>
        <translation>&amp;Mostrar los candidatos del resolutor</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Idioma</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Como el sistema</translation>
    </message>
    <message>
        <source>T&amp;heme</source>
        <translation>&amp;Tema</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Oscuro</translation>
    </message>
    <message>
        <source>&amp;Paste a puzzle</source>
        <translation>&amp;Pegar un sudoku</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>Pantalla co&amp;mpleta</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>&amp;Teclas</translation>
    </message>
    <message>
        <source>&amp;About Pas a Pas</source>
        <translation>&amp;Acerca de Pas a Pas</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>Go to the next control; open that menu</source>
        <translation>Ir al control siguiente; abrir ese menú</translation>
    </message>
    <message>
        <source>Tab; Alt with a menu&apos;s letter</source>
        <translation>Tab; Alt con la letra de un menú</translation>
    </message>
    <message>
        <source>&amp;Zoom</source>
        <translation>&amp;Zoom</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>&amp;Ampliar</translation>
    </message>
    <message>
        <source>Make text and controls larger</source>
        <translation>Agrandar el texto y los controles</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>&amp;Reducir</translation>
    </message>
    <message>
        <source>Make text and controls smaller</source>
        <translation>Reducir el texto y los controles</translation>
    </message>
    <message>
        <source>&amp;Normal size</source>
        <translation>Tamaño &amp;normal</translation>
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
        <translation>Copiando las partidas…</translation>
    </message>
    <message>
        <source>Short lin&amp;ks of SudokuPad</source>
        <translation>Enlaces cortos de Sudo&amp;kuPad</translation>
    </message>
    <message>
        <source>Ask before fetching</source>
        <translation>Preguntar antes de descargarlos</translation>
    </message>
    <message>
        <source>Always fetch</source>
        <translation>Descargarlos siempre</translation>
    </message>
    <message>
        <source>Never fetch</source>
        <translation>No descargarlos nunca</translation>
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
        <translation>Buscar en el manual</translation>
    </message>
    <message>
        <source>Previous match</source>
        <translation>Coincidencia anterior</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>Coincidencia siguiente</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Índice</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <extracomment>Which of the matches of a search is showing.</extracomment>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>Sin coincidencias</translation>
    </message>
</context>
<context>
    <name>pasapas::MarkActivity</name>
    <message>
        <source>Each {digit} is ringed, and wherever another cannot go is shaded. This digit gives nothing now, so try another.</source>
        <translation>Cada {digit} lleva un círculo y las casillas donde no puede ir otro están sombreadas. De este número no sale nada por ahora: prueba otro.</translation>
    </message>
    <message>
        <source>Mark the number</source>
        <translation>Marcar el número</translation>
    </message>
    <message>
        <source>Each {digit} is ringed, and wherever another cannot go is shaded. A [placed|framed green cell] is the only place left for it in some house. Try other digits too.</source>
        <translation>Cada {digit} lleva un círculo y las casillas donde no puede ir otro están sombreadas. Una [placed|casilla verde enmarcada] es el único sitio que le queda en algún grupo. Prueba también otros números.</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Ver cómo</translation>
    </message>
    <message>
        <source>The program can do the crossing out for you. Choose {the best} in the palette.</source>
        <translation>El programa puede tachar por ti. Elige {the best} en la paleta.</translation>
    </message>
</context>
<context>
    <name>pasapas::MeaningCard</name>
    <message>
        <source>That rule does not fit those drawings.</source>
        <translation>Esa regla no encaja con esos dibujos.</translation>
    </message>
    <message>
        <source>With that rule, and the others so far, the puzzle would have no solution.</source>
        <translation>Con esa regla y las que ya hay, el sudoku no tendría solución.</translation>
    </message>
    <message>
        <source>The setter&apos;s solution keeps that rule, and hints will now use it.</source>
        <translation>La solución del autor cumple esa regla, y a partir de ahora las pistas la usarán.</translation>
    </message>
    <message>
        <source>The rule is noted. This file has no solution to test it by, so hints begin only once the rules give just one.</source>
        <translation>La regla queda anotada. Este archivo no trae solución con la que comprobarla, de modo que solo habrá pistas cuando las reglas den una sola.</translation>
    </message>
    <message>
        <source>They are only drawings again.</source>
        <translation>Vuelven a ser solo dibujos.</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Líneas</translation>
    </message>
    <message>
        <source>Lines from a bulb</source>
        <translation>Líneas con un bulbo</translation>
    </message>
    <message>
        <source>Lines with two marked ends</source>
        <translation>Líneas con los dos extremos marcados</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Flechas</translation>
    </message>
    <message>
        <source>Diagonals</source>
        <translation>Diagonales</translation>
    </message>
    <message>
        <source>Cages with a number</source>
        <translation>Jaulas con número</translation>
    </message>
    <message>
        <source>Cages with no number</source>
        <translation>Jaulas sin número</translation>
    </message>
    <message>
        <source>Dots between cells</source>
        <translation>Puntos entre casillas</translation>
    </message>
    <message>
        <source>X and V between cells</source>
        <translation>X y V entre casillas</translation>
    </message>
    <message>
        <source>Signs between cells</source>
        <translation>Signos entre casillas</translation>
    </message>
    <message>
        <source>Circles on corners</source>
        <translation>Círculos en las esquinas</translation>
    </message>
    <message>
        <source>Circles in cells</source>
        <translation>Círculos dentro de casillas</translation>
    </message>
    <message>
        <source>Squares in cells</source>
        <translation>Cuadrados dentro de casillas</translation>
    </message>
    <message>
        <source>Shaded cells</source>
        <translation>Casillas sombreadas</translation>
    </message>
    <message>
        <source>Numbers beside the grid</source>
        <translation>Números junto a la cuadrícula</translation>
    </message>
    <message>
        <source>Numbers with a slanted arrow</source>
        <translation>Números con una flecha inclinada</translation>
    </message>
    <message>
        <source>The whole board</source>
        <translation>Todo el tablero</translation>
    </message>
    <message>
        <source>black</source>
        <translation>negro</translation>
    </message>
    <message>
        <source>grey</source>
        <translation>gris</translation>
    </message>
    <message>
        <source>white</source>
        <translation>blanco</translation>
    </message>
    <message>
        <source>red</source>
        <translation>rojo</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>naranja</translation>
    </message>
    <message>
        <source>brown</source>
        <translation>marrón</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>amarillo</translation>
    </message>
    <message>
        <source>green</source>
        <translation>verde</translation>
    </message>
    <message>
        <source>teal</source>
        <translation>turquesa</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>azul</translation>
    </message>
    <message>
        <source>purple</source>
        <translation>morado</translation>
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
        <translation>¿Qué significan?</translation>
    </message>
    <message>
        <source>Drawings</source>
        <translation>Dibujos</translation>
    </message>
    <message>
        <source>Their rule</source>
        <translation>Su regla</translation>
    </message>
    <message>
        <source>The rule&apos;s number</source>
        <translation>El número de la regla</translation>
    </message>
    <message>
        <source>Use this rule</source>
        <translation>Usar esta regla</translation>
    </message>
    <message>
        <source>No rule</source>
        <translation>Ninguna regla</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>The setter&apos;s solution does not keep that rule on the lit cells. Either they mean something else, or Pas a Pas has not followed the drawing.</source>
        <translation>La solución del autor no cumple esa regla en las casillas iluminadas. O significan otra cosa, o Pas a Pas no ha seguido bien el dibujo.</translation>
    </message>
    <message>
        <source>With that rule the puzzle has just one solution, so everything now works.</source>
        <translation>Con esa regla el sudoku tiene una sola solución, así que ya funciona todo.</translation>
    </message>
</context>
<context>
    <name>pasapas::Menus</name>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Juego</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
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
        <translation>Avanzadas</translation>
    </message>
    <message>
        <source>Choose the advanced techniques one by one</source>
        <translation>Elegir las técnicas avanzadas una a una</translation>
    </message>
    <message>
        <source>Shortest solve</source>
        <translation>Resolución más corta</translation>
    </message>
    <message>
        <source>Its own rules</source>
        <extracomment>Stands for the techniques that use cages, lines and other clues.</extracomment>
        <translation>Sus propias reglas</translation>
    </message>
    <message>
        <source>The solve that is least to read, with no harder technique than the puzzle needs</source>
        <translation>La resolución de lectura más breve, sin técnicas más difíciles de lo necesario</translation>
    </message>
    <message>
        <source>You choose</source>
        <extracomment>A tick: the class, and not the solver, picks each guess.</extracomment>
        <translation>Eliges tú</translation>
    </message>
    <message>
        <source>You pick the cell and the digit of each guess, and the solver does the rest</source>
        <translation>Tú eliges la casilla y el número de cada suposición, y el resolutor hace el resto</translation>
    </message>
</context>
<context>
    <name>pasapas::NewGameDialog</name>
    <message>
        <source>New game</source>
        <translation>Nueva partida</translation>
    </message>
    <message>
        <source>Start playing</source>
        <translation>Empezar a jugar</translation>
    </message>
    <message>
        <source>How hard do you want it?</source>
        <translation>¿Qué dificultad quieres?</translation>
    </message>
    <message>
        <source>The board is the classic 9×9 sudoku.</source>
        <translation>El tablero es el sudoku clásico de 9×9.</translation>
    </message>
    <message>
        <source>Other &amp;boards and sizes</source>
        <translation>Otros &amp;tableros y tamaños</translation>
    </message>
    <message>
        <source>Today&apos;s puzzle is a classic one, the same for everyone.</source>
        <translation>El sudoku de hoy es clásico y el mismo para todo el mundo.</translation>
    </message>
    <message>
        <source>T&amp;ype one in</source>
        <translation>&amp;Escribir uno</translation>
    </message>
    <message>
        <source>Copy a puzzle from a newspaper or a book.</source>
        <translation>Copia un sudoku de un periódico o de un libro.</translation>
    </message>
    <message>
        <source>&amp;Today&apos;s puzzle (%1)</source>
        <extracomment>%1 is a grade, such as Easy.</extracomment>
        <translation>Sudoku de &amp;hoy (%1)</translation>
    </message>
    <message>
        <source>&amp;Open a file or a photo…</source>
        <translation>&amp;Abrir un archivo o una foto…</translation>
    </message>
</context>
<context>
    <name>pasapas::Notice</name>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>pasapas::NoveltyBox</name>
    <message>
        <source>New technique</source>
        <translation>Técnica nueva</translation>
    </message>
    <message>
        <source>Its lesson</source>
        <translation>La lección</translation>
    </message>
    <message>
        <source>I know it</source>
        <translation>Ya la conozco</translation>
    </message>
    <message>
        <source>From now on, hints will use it first and tell it briefly</source>
        <translation>A partir de ahora, las pistas la usarán antes y la explicarán brevemente</translation>
    </message>
</context>
<context>
    <name>pasapas::OutlineView</name>
    <message numerus="yes">
        <source>%Ln easy digit(s)</source>
        <extracomment>A run of digits that are each found at a glance, by singles.</extracomment>
        <translation>
            <numerusform>%Ln número fácil</numerusform>
            <numerusform>%Ln números fáciles</numerusform>
        </translation>
    </message>
    <message>
        <source>A supposition that fails</source>
        <translation>Una suposición que falla</translation>
    </message>
    <message>
        <source>key step</source>
        <extracomment>Marks the step that breaks the puzzle open.</extracomment>
        <translation>paso clave</translation>
    </message>
    <message numerus="yes">
        <source>%Ln line(s)</source>
        <translation>
            <numerusform>%Ln línea</numerusform>
            <numerusform>%Ln líneas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>pasapas::Overview</name>
    <message>
        <source>The hardest is {step} ({name}).</source>
        <extracomment>{step} reads &quot;step 12&quot;, and {name} is that of a technique.</extracomment>
        <translation>El más difícil es el {step} ({name}).</translation>
    </message>
    <message>
        <source>{step} breaks the puzzle open.</source>
        <translation>El {step} desatasca el sudoku.</translation>
    </message>
    <message>
        <source>Outline of the solve</source>
        <translation>Esquema de la resolución</translation>
    </message>
    <message>
        <source>step %L1</source>
        <extracomment>A link to a step.</extracomment>
        <translation>paso %L1</translation>
    </message>
</context>
<context>
    <name>pasapas::Page</name>
    <message>
        <source>This puzzle has no solution: one of its givens must be wrong. You can still watch the solver find that out.</source>
        <translation>Este sudoku no tiene solución: algún número inicial tiene que ser incorrecto. Aun así, puedes observar cómo lo descubre el resolutor.</translation>
    </message>
    <message>
        <source>This puzzle has more than one solution: a given may be missing or mistyped. You can still play it, or watch the solver.</source>
        <translation>Este sudoku tiene más de una solución: quizá falte un número inicial o haya uno mal copiado. Aun así, puedes jugarlo u observar el resolutor.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Close this page and go back</source>
        <translation>Cerrar esta página y volver</translation>
    </message>
    <message>
        <source>Go to the next tab beside the board</source>
        <translation>Ir a la siguiente pestaña junto a la cuadrícula</translation>
    </message>
    <message>
        <source>%1 You can play it, but there are no hints, and nothing is checked.</source>
        <translation>%1 Puedes jugar, pero sin pistas ni comprobaciones.</translation>
    </message>
    <message>
        <source>%1 There are no hints, but your digits are checked against the setter&apos;s solution.</source>
        <extracomment>%1 says which rules.</extracomment>
        <translation>%1 No hay pistas, pero tus números se comprueban con la solución del autor.</translation>
    </message>
    <message>
        <source>Pas a Pas has not recognised all of this puzzle&apos;s rules. Hints use just those that it has, and your digits are checked against the setter&apos;s solution.</source>
        <translation>Pas a Pas no ha reconocido todas las reglas de este sudoku. Las pistas usan solo las que ha reconocido, y tus números se comprueban con la solución del autor.</translation>
    </message>
</context>
<context>
    <name>pasapas::Pages</name>
    <message>
        <source>You had begun this puzzle, so it goes on where you left it.</source>
        <translation>Ya habías empezado este sudoku: sigue donde lo dejaste.</translation>
    </message>
    <message>
        <source>The puzzle that you were correcting is kept in Create.</source>
        <translation>El sudoku que estabas corrigiendo se ha guardado en Crear.</translation>
    </message>
</context>
<context>
    <name>pasapas::Palette</name>
    <message>
        <source>Write</source>
        <translation>Escribir</translation>
    </message>
    <message>
        <source>Put digits in cells</source>
        <translation>Poner números en las casillas</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Anotar</translation>
    </message>
    <message>
        <source>Jot down small digits (N, or Shift with a digit)</source>
        <translation>Apuntar números pequeños (N, o Mayús con un número)</translation>
    </message>
    <message>
        <source>Mark the number</source>
        <translation>Marcar</translation>
    </message>
    <message>
        <source>See where a digit can still go (M)</source>
        <translation>Ver dónde puede ir todavía un número (M)</translation>
    </message>
    <message>
        <source>Unmark</source>
        <translation>Desmarcar</translation>
    </message>
    <message>
        <source>Clear the marking (Esc)</source>
        <translation>Quitar la marca (Esc)</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Empty the selected cells (Delete)</source>
        <translation>Vaciar las casillas seleccionadas (Supr)</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Centro</translation>
    </message>
    <message>
        <source>Jot down a cell&apos;s candidates in its centre (N, or Ctrl with a digit)</source>
        <translation>Anotar los candidatos de una casilla en su centro (N, o Ctrl con un número)</translation>
    </message>
    <message>
        <source>Corner</source>
        <translation>Esquina</translation>
    </message>
    <message>
        <source>Jot down a digit&apos;s places in the corners of cells (X, or Shift with a digit)</source>
        <translation>Anotar en las esquinas dónde puede ir un número (X, o Mayús con un número)</translation>
    </message>
    <message>
        <source>Strike</source>
        <translation>Tachar</translation>
    </message>
    <message>
        <source>Click a note to strike it, and again to restore it (R, or the right button)</source>
        <translation>Haz clic en una nota para tacharla, y otra vez para recuperarla (R, o el botón derecho)</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Dibujar</translation>
    </message>
    <message>
        <source>Draw lines and borders, shade and colour cells, or write letters (Q)</source>
        <translation>Dibujar líneas y bordes, sombrear y pintar casillas o escribir letras (Q)</translation>
    </message>
</context>
<context>
    <name>pasapas::PathPanel</name>
    <message>
        <source>Do it next</source>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>Skip ahead to where you are, in a few exercises</source>
        <translation>Saltar hasta tu nivel con unos pocos ejercicios</translation>
    </message>
    <message>
        <source>Exercises that do not say which technique is wanted</source>
        <translation>Ejercicios que no dicen qué técnica hace falta</translation>
    </message>
    <message>
        <source>A game just beyond me</source>
        <translation>Un reto a mi medida</translation>
    </message>
    <message>
        <source>A new puzzle that needs this, and nothing harder: %1</source>
        <extracomment>%1 is a technique.</extracomment>
        <translation>Un sudoku nuevo que necesita esta técnica y ninguna más difícil: %1</translation>
    </message>
    <message>
        <source>The techniques, easiest first</source>
        <translation>Las técnicas, de más fácil a más difícil</translation>
    </message>
    <message>
        <source>Next up</source>
        <translation>La siguiente</translation>
    </message>
    <message>
        <source>Variants</source>
        <translation>Variantes</translation>
    </message>
</context>
<context>
    <name>pasapas::PenBar</name>
    <message>
        <source>Line</source>
        <translation>Línea</translation>
    </message>
    <message>
        <source>Border</source>
        <translation>Borde</translation>
    </message>
    <message>
        <source>Shade</source>
        <translation>Sombra</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>Círculo</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>Letra</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Color</translation>
    </message>
    <message>
        <source>Clear all</source>
        <translation>Quitar todo</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Hecho</translation>
    </message>
</context>
<context>
    <name>pasapas::PenCard</name>
    <message>
        <source>Click a cell.</source>
        <translation>Haz clic en una casilla.</translation>
    </message>
    <message>
        <source>Drag from one cell into the next.</source>
        <translation>Arrastra de una casilla a la de al lado.</translation>
    </message>
    <message>
        <source>Drag across the corner where four cells meet.</source>
        <translation>Arrastra pasando por la esquina donde se tocan cuatro casillas.</translation>
    </message>
    <message>
        <source>Drag over its cells.</source>
        <translation>Arrastra sobre sus casillas.</translation>
    </message>
    <message>
        <source>Drag along it, from its start.</source>
        <translation>Arrastra desde el principio hasta el final.</translation>
    </message>
    <message>
        <source>Now click where the other shape has the cell that you began with.</source>
        <translation>Ahora haz clic en el sitio de la otra figura que corresponde a la casilla donde empezaste.</translation>
    </message>
    <message>
        <source>Drag over the first shape.</source>
        <translation>Arrastra sobre la primera figura.</translation>
    </message>
    <message>
        <source>Drag inwards from the edge where its number goes.</source>
        <translation>Arrastra hacia dentro desde el borde donde va su valor.</translation>
    </message>
    <message>
        <source>Each cell shows the number of its region. Select cells, and choose the number of the region that they belong to.</source>
        <translation>Cada casilla muestra el número de su región. Selecciona casillas y elige el número de la región a la que pertenecen.</translation>
    </message>
    <message>
        <source>Select the cells of a cage, by dragging or with Shift and the arrows, and type its total, if it has one. To take one off, draw it again.</source>
        <translation>Selecciona las casillas de una jaula, arrastrando o con Mayús y las flechas, y escribe su total, si lo tiene. Para quitar una, dibújala otra vez.</translation>
    </message>
    <message>
        <source>Then type its number.</source>
        <translation>Después escribe su valor.</translation>
    </message>
    <message>
        <source>To take one off, draw it again. With the keys: Shift and the arrows, then Enter.</source>
        <translation>Para quitar una regla, dibújala otra vez. Con el teclado: Mayús y las flechas, y luego Intro.</translation>
    </message>
    <message>
        <source>The rule to draw</source>
        <translation>Regla que se dibuja</translation>
    </message>
    <message>
        <source>Cells in its circle:</source>
        <translation>Casillas del círculo:</translation>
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
        <translation>Quitarla</translation>
    </message>
    <message>
        <source>Add it</source>
        <translation>Añadirla</translation>
    </message>
    <message>
        <source>To close a loop, come back to its first cell.</source>
        <translation>Para cerrar un circuito, vuelve a la primera casilla.</translation>
    </message>
    <message>
        <source>Drag from the greater cell into the lesser.</source>
        <translation>Arrastra de la casilla del número mayor a la del menor.</translation>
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
        <translation>&amp;Comprobar casilla</translation>
    </message>
    <message>
        <source>Find out whether the selected cell is right</source>
        <translation>Averiguar si la casilla seleccionada es correcta</translation>
    </message>
    <message>
        <source>Check &amp;all digits</source>
        <translation>Comprobar &amp;todos los números</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>&amp;Volver a empezar</translation>
    </message>
    <message>
        <source>Watch the solver</source>
        <translation>Observar el resolutor</translation>
    </message>
    <message>
        <source>Re&amp;sume</source>
        <translation>&amp;Continuar</translation>
    </message>
    <message>
        <source>Pau&amp;se</source>
        <translation>&amp;Pausar</translation>
    </message>
    <message>
        <source>What about this c&amp;ell?</source>
        <translation>¿Y &amp;esta casilla?</translation>
    </message>
    <message>
        <source>&amp;Why not?</source>
        <translation>¿Por &amp;qué no?</translation>
    </message>
    <message>
        <source>Ask why a digit cannot go in a cell</source>
        <translation>Preguntar por qué un número no puede ir en una casilla</translation>
    </message>
    <message>
        <source>What else &amp;is there?</source>
        <translation>¿Qué más &amp;hay?</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Más</translation>
    </message>
    <message>
        <source>First select an empty cell.</source>
        <translation>Primero selecciona una casilla vacía.</translation>
    </message>
    <message>
        <source>Find the typo</source>
        <translation>Buscar la errata</translation>
    </message>
    <message>
        <source>Show cells with &amp;two candidates</source>
        <translation>Mostrar las casillas con &amp;dos candidatos</translation>
    </message>
    <message>
        <source>Daily puzzle of %1</source>
        <extracomment>%1 is a date.</extracomment>
        <translation>Sudoku del día %1</translation>
    </message>
    <message>
        <source>Rating the puzzle…</source>
        <translation>Valorando el sudoku…</translation>
    </message>
    <message>
        <source>Looking for the solution…</source>
        <translation>Buscando la solución…</translation>
    </message>
    <message>
        <source>You can play on, but it is not known whether this puzzle has a solution. Checking your digits starts the search again.</source>
        <translation>Puedes seguir jugando, pero no se sabe si este sudoku tiene solución. Si compruebas tus números, la búsqueda vuelve a empezar.</translation>
    </message>
    <message>
        <source>Show the &amp;timer</source>
        <translation>Mostrar el &amp;reloj</translation>
    </message>
    <message>
        <source>Always show &amp;wrong digits</source>
        <translation>Mostrar siempre los números in&amp;correctos</translation>
    </message>
    <message>
        <source>Show a marked number&apos;s &amp;only places</source>
        <translation>Mostrar las &amp;posiciones únicas del número marcado</translation>
    </message>
    <message>
        <source>Get a hint; again for more, and at the end to apply it</source>
        <translation>Pedir una pista; otra vez para saber más y al final para aplicarla</translation>
    </message>
    <message>
        <source>Get a hint about the selected cell</source>
        <translation>Pedir una pista sobre la casilla seleccionada</translation>
    </message>
    <message>
        <source>W, then a digit</source>
        <translation>W y después un número</translation>
    </message>
    <message>
        <source>List every step available</source>
        <translation>Listar todos los pasos disponibles</translation>
    </message>
    <message>
        <source>Follow a chain one line at a time</source>
        <translation>Seguir una cadena línea a línea</translation>
    </message>
    <message>
        <source>Page Down, Page Up</source>
        <translation>Av Pág, Re Pág</translation>
    </message>
    <message>
        <source>Show every line</source>
        <translation>Mostrar todas las líneas</translation>
    </message>
    <message>
        <source>Shift with Page Down</source>
        <translation>Mayús con Av Pág</translation>
    </message>
    <message>
        <source>Choose, fold or unfold a part; go there</source>
        <translation>Elegir, plegar o desplegar una parte; ir a ella</translation>
    </message>
    <message>
        <source>In an outline: arrows; Enter</source>
        <translation>En un esquema: flechas; Intro</translation>
    </message>
    <message>
        <source>Open the lesson on the technique being shown</source>
        <translation>Abrir la lección de la técnica que se muestra</translation>
    </message>
    <message>
        <source>Fill in all &amp;singles</source>
        <translation>Re&amp;llenar todas las casillas evidentes</translation>
    </message>
    <message>
        <source>Write every digit that has just one cell, or that is a cell&apos;s only candidate</source>
        <translation>Escribir los únicos candidatos y las posiciones únicas</translation>
    </message>
    <message>
        <source>&amp;Shade the selected cell&apos;s row, column and box</source>
        <translation>&amp;Sombrear la fila, la columna y el bloque de la casilla</translation>
    </message>
    <message>
        <source>Open the &amp;keypad at the first click</source>
        <translation>A&amp;brir el teclado numérico al primer clic</translation>
    </message>
    <message>
        <source>Show the combinations of ca&amp;ges</source>
        <translation>Mostrar las combinaciones de las &amp;jaulas</translation>
    </message>
    <message numerus="yes">
        <source>Your own notes in %n cell(s) were kept, though they leave out some candidates.</source>
        <translation>
            <numerusform>Se han conservado tus notas en una casilla, aunque le falten candidatos.</numerusform>
            <numerusform>Se han conservado tus notas en %n casillas, aunque les falten candidatos.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no single to fill in: no cell has just one candidate, and no digit has just one place.</source>
        <translation>Nada que rellenar: no quedan únicos candidatos ni posiciones únicas.</translation>
    </message>
    <message numerus="yes">
        <source>%n digit(s) filled in. Undo takes them all back.</source>
        <translation>
            <numerusform>Se ha escrito un número. Puedes deshacerlo.</numerusform>
            <numerusform>Se han escrito %n números. Si lo deshaces, se quitan todos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Techniques that I &amp;know…</source>
        <translation>&amp;Técnicas que conozco…</translation>
    </message>
    <message>
        <source>Always the &amp;easiest technique, known or not</source>
        <translation>Siempre la técnica más &amp;fácil, la conozca o no</translation>
    </message>
    <message>
        <source>Always the next &amp;digit</source>
        <translation>Siempre el nú&amp;mero siguiente</translation>
    </message>
    <message>
        <source>Always the next &amp;step</source>
        <translation>Siempre el &amp;paso siguiente</translation>
    </message>
    <message>
        <source>Clear the bas&amp;ics</source>
        <translation>&amp;Hacer los descartes básicos</translation>
    </message>
    <message>
        <source>Hints that fit &amp;you</source>
        <translation>Pistas perso&amp;nalizadas</translation>
    </message>
    <message>
        <source>Automatic: a step with full &amp;notes, and a digit without</source>
        <translation>Automático: un paso si están todas las &amp;notas; si no, un número</translation>
    </message>
    <message>
        <source>New to sudoku? A guided game teaches it from the start, on a small board.</source>
        <translation>¿Nunca has hecho un sudoku? Una partida guiada te enseña desde el principio, en una cuadrícula pequeña.</translation>
    </message>
    <message>
        <source>Begin</source>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>Guided game: %1 of %2</source>
        <translation>Partida guiada: %1 de %2</translation>
    </message>
    <message>
        <source>To go on with the guided game, open Learn or the Help menu.</source>
        <translation>Para continuar la partida guiada, abre «Aprender» o el menú «Ayuda».</translation>
    </message>
    <message>
        <source>Re&amp;view my game</source>
        <translation>&amp;Revisar mi partida</translation>
    </message>
    <message>
        <source>Checking your reasoning…</source>
        <translation>Corrigiendo tu razonamiento…</translation>
    </message>
    <message>
        <source>Apply every pointing, claiming and subset, and strike what each clue forbids, as one move</source>
        <translation>Aplicar en una sola jugada los descartes entre bloque y línea, las parejas, los tríos y los cuartetos, y lo que prohíbe cada regla</translation>
    </message>
    <message>
        <source>Write what the solution has in the selected cell</source>
        <translation>Escribir lo que tiene la solución en la casilla seleccionada</translation>
    </message>
    <message>
        <source>Say what a drawing means…</source>
        <translation>Decir qué significa un dibujo…</translation>
    </message>
    <message>
        <source>Show this cell&apos;s &amp;digit</source>
        <translation>De&amp;jar ver esta casilla</translation>
    </message>
</context>
<context>
    <name>pasapas::Practice</name>
    <message>
        <source>%1 exercises at most, to find where your path should begin. If one is new to you, say so.</source>
        <translation>%1 ejercicios como máximo, para encontrar dónde debe empezar tu camino. Si alguno es nuevo para ti, dilo.</translation>
    </message>
    <message>
        <source>Hints and your path now take you to know every technique up to this one: %1. To change that, open What I know in Progress.</source>
        <extracomment>%1 is a technique.</extracomment>
        <translation>Ahora las pistas dan por sabidas todas las técnicas hasta esta: %1. Puedes cambiarlo en Progreso, con «Lo que conozco».</translation>
    </message>
    <message>
        <source>The test has skipped nothing, so your path goes on from where it was.</source>
        <translation>Con la prueba no te has saltado nada, de modo que tu camino sigue desde donde estaba.</translation>
    </message>
    <message>
        <source>Each position has a technique that you know, and you are not told which.</source>
        <translation>En cada posición hay una técnica que conoces, y no se te dice cuál.</translation>
    </message>
    <message>
        <source>This is where you were stuck in your game (position %1 of %2). New exercises come next.</source>
        <translation>Aquí te atascaste en la partida (posición %1 de %2). Después vendrán ejercicios nuevos.</translation>
    </message>
    <message>
        <source>One exercise with no help keeps this technique mastered.</source>
        <translation>Con un ejercicio sin ayuda, sigues dominando esta técnica.</translation>
    </message>
    <message>
        <source>You have mastered this technique.</source>
        <translation>Ya dominas esta técnica.</translation>
    </message>
    <message numerus="yes">
        <source>It comes back in %n day(s).</source>
        <translation>
            <numerusform>Tocará repasarla mañana.</numerusform>
            <numerusform>Tocará repasarla dentro de %n días.</numerusform>
        </translation>
    </message>
    <message>
        <source>The goal is %1 in a row with no help and no wrong answer. So far: %2.</source>
        <translation>El objetivo es hacer %1 seguidos sin ayuda ni errores. De momento: %2.</translation>
    </message>
    <message>
        <source>Unaided: %1 of %2</source>
        <translation>Sin ayuda: %1 de %2</translation>
    </message>
</context>
<context>
    <name>pasapas::PracticePage</name>
    <message>
        <source>Links and colours</source>
        <translation>Enlaces y colores</translation>
    </message>
    <message>
        <source>Go on along the path</source>
        <translation>Seguir el camino</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Another</source>
        <translation>Otro</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>This one is new to me</source>
        <translation>Esta no la conozco</translation>
    </message>
    <message>
        <source>That is all</source>
        <translation>Eso es todo</translation>
    </message>
    <message>
        <source>Check it</source>
        <translation>Corregir</translation>
    </message>
    <message>
        <source>Judge the selected cells, or what you have drawn (J)</source>
        <translation>Corregir las casillas seleccionadas o lo que has dibujado (J)</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Dibujar</translation>
    </message>
    <message>
        <source>Its lesson</source>
        <translation>La lección</translation>
    </message>
</context>
<context>
    <name>pasapas::Presenter</name>
    <message>
        <source>Page Down goes on, Page Up goes back, and Esc closes.</source>
        <translation>Av Pág avanza, Re Pág retrocede y Esc cierra.</translation>
    </message>
    <message>
        <source>G goes to the next guess, O skips its branch, and U goes up a level.</source>
        <translation>G va a la suposición siguiente, O salta su rama y U sube un nivel.</translation>
    </message>
</context>
<context>
    <name>pasapas::PrintChoices</name>
    <message>
        <source>This puzzle, as it stands</source>
        <translation>Este sudoku, tal como está</translation>
    </message>
    <message>
        <source>This puzzle&apos;s worked solution, for a class</source>
        <translation>La resolución paso a paso de este sudoku, para una clase</translation>
    </message>
    <message>
        <source>A worksheet or a booklet of new puzzles</source>
        <translation>Una ficha o un cuaderno de sudokus nuevos</translation>
    </message>
    <message>
        <source>This puzzle in a different disguise for each pupil</source>
        <translation>Este sudoku, con un disfraz distinto para cada alumno</translation>
    </message>
    <message>
        <source>With my notes</source>
        <translation>Con mis notas</translation>
    </message>
    <message>
        <source>Room for a name</source>
        <translation>Sitio para el nombre</translation>
    </message>
    <message>
        <source>Labels on rows and columns</source>
        <translation>Nombres de filas y columnas</translation>
    </message>
    <message>
        <source>Methods:</source>
        <translation>Técnicas:</translation>
    </message>
    <message>
        <source>To practise:</source>
        <translation>Para practicar:</translation>
    </message>
    <message>
        <source>Board:</source>
        <translation>Tablero:</translation>
    </message>
    <message>
        <source>Puzzles:</source>
        <translation>Sudokus:</translation>
    </message>
    <message>
        <source>On each page:</source>
        <translation>En cada página:</translation>
    </message>
    <message>
        <source>Pupils:</source>
        <translation>Alumnos:</translation>
    </message>
    <message>
        <source>Answers:</source>
        <translation>Soluciones:</translation>
    </message>
    <message>
        <source>Title:</source>
        <translation>Título:</translation>
    </message>
    <message>
        <source>Paper:</source>
        <translation>Papel:</translation>
    </message>
    <message>
        <source>Only an ordinary sudoku, with nothing but givens, can be disguised.</source>
        <translation>Solo se puede disfrazar un sudoku normal, sin más que sus números iniciales.</translation>
    </message>
    <message>
        <source>The methods that are ticked in Watch</source>
        <translation>Las marcadas en «Observar»</translation>
    </message>
    <message>
        <source>Whatever the grade needs</source>
        <translation>Según la dificultad</translation>
    </message>
    <message>
        <source>At the back, on pages of their own</source>
        <translation>Al final, en páginas aparte</translation>
    </message>
    <message>
        <source>None</source>
        <comment>answers</comment>
        <translation>Ninguna</translation>
    </message>
    <message>
        <source>Only the answers</source>
        <translation>Solo las soluciones</translation>
    </message>
    <message>
        <source>Letter</source>
        <comment>the size of paper</comment>
        <translation>Carta</translation>
    </message>
    <message>
        <source>An exercise: write three sets and their intersection</source>
        <translation>Un ejercicio: escribir tres conjuntos y su intersección</translation>
    </message>
    <message>
        <source>They may also use:</source>
        <translation>También pueden usar:</translation>
    </message>
    <message>
        <source>Sheets:</source>
        <translation>Hojas:</translation>
    </message>
    <message>
        <source>Tick at least one method to use before guessing.</source>
        <translation>Marca al menos un método que usar antes de suponer nada.</translation>
    </message>
    <message>
        <source>An exercise: complete a search tree</source>
        <translation>Un ejercicio: completar un árbol de búsqueda</translation>
    </message>
</context>
<context>
    <name>pasapas::PrintDialog</name>
    <message>
        <source>Print</source>
        <translation>Impresión</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Guardar como PDF…</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Imprimir…</translation>
    </message>
    <message>
        <source>Making the pages…</source>
        <translation>Preparando las páginas…</translation>
    </message>
    <message>
        <source>Nothing was printed: the printer did not take the pages, or there are none in that range.</source>
        <translation>No se ha impreso nada: la impresora no ha aceptado las páginas o no hay ninguna en ese intervalo.</translation>
    </message>
    <message numerus="yes">
        <source>Making the pages: %Ln puzzle(s) so far…</source>
        <translation>
            <numerusform>Preparando las páginas: %Ln sudoku por ahora…</numerusform>
            <numerusform>Preparando las páginas: %Ln sudokus por ahora…</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>pasapas::ProgressPanel</name>
    <message>
        <source>Forget all your times, practice and finished lessons? That cannot be undone. Your games are kept.</source>
        <translation>¿Quieres borrar todos tus tiempos, la práctica y las lecciones terminadas? No se puede deshacer. Las partidas se conservan.</translation>
    </message>
    <message>
        <source>Forget them</source>
        <translation>Borrarlo todo</translation>
    </message>
    <message>
        <source>Reset…</source>
        <translation>Reiniciar…</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>Dificultad</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Mejor</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Mediana</translation>
    </message>
    <message>
        <source>Times by grade</source>
        <translation>Tiempos por dificultad</translation>
    </message>
    <message>
        <source>Technique</source>
        <translation>Técnica</translation>
    </message>
    <message>
        <source>How each technique is going</source>
        <translation>Cómo va cada técnica</translation>
    </message>
    <message>
        <source>No help</source>
        <translation>Sin ayuda</translation>
    </message>
    <message>
        <source>Stuck</source>
        <translation>Con pista</translation>
    </message>
    <message>
        <source>Exercises</source>
        <translation>Ejercicios</translation>
    </message>
    <message>
        <source>Stuck counts the games in which a hint showed you the technique. Exercises gives those solved with no help and no wrong answer, out of those tried. Three in a row master it.</source>
        <translation>«Con pista» cuenta las partidas en las que una pista te ha mostrado la técnica. «Ejercicios» dice cuántos has resuelto sin ayuda ni errores, de todos los intentados. Con tres seguidos la dominas.</translation>
    </message>
    <message>
        <source>What I know…</source>
        <translation>Lo que conozco…</translation>
    </message>
    <message>
        <source>A grade counts every classic 9×9 that you finished from its givens, and Other puzzles all the rest. No help counts those with no hint, green frame, check, filled singles or look at the solver, and Best is the fastest of them.</source>
        <translation>Cada dificultad incluye todos los clásicos de 9×9 que has hecho de principio a fin, y «Otros sudokus», todos los demás. «Sin ayuda» cuenta los resueltos sin pistas, recuadros verdes, comprobaciones, casillas rellenadas por el programa ni vistazos al resolutor; «Mejor» es el más rápido de ellos.</translation>
    </message>
    <message>
        <source>Other puzzles</source>
        <translation>Otros sudokus</translation>
    </message>
</context>
<context>
    <name>pasapas::PuzzleSpecBox</name>
    <message>
        <source>Kind of board</source>
        <translation>Tipo de tablero</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>Dificultad</translation>
    </message>
</context>
<context>
    <name>pasapas::ReviewPage</name>
    <message>
        <source>Going over your game: %1%…</source>
        <translation>Revisando la partida: %1 %…</translation>
    </message>
    <message>
        <source>Next moment</source>
        <translation>Momento siguiente</translation>
    </message>
    <message>
        <source>In a review, go to the next moment that matters</source>
        <translation>En una revisión, ir al siguiente momento importante</translation>
    </message>
    <message>
        <source>Show what was there to be seen</source>
        <translation>Mostrar qué se podía ver</translation>
    </message>
    <message>
        <source>Why was it wrong?</source>
        <translation>¿Por qué era incorrecto?</translation>
    </message>
    <message>
        <source>Try it again from here</source>
        <translation>Volver a intentarlo desde aquí</translation>
    </message>
    <message>
        <source>Move %L1 of %L2</source>
        <translation>Jugada %L1 de %L2</translation>
    </message>
    <message>
        <source>The digits written, in order</source>
        <translation>Los números escritos, por orden</translation>
    </message>
    <message>
        <source>From the shortest bar: [row|single], [placed|pattern], [guess|leap], [clash|wrong]. A dot is a long pause.</source>
        <translation>De la barra más corta a la más larga: [row|evidente], [placed|patrón], [guess|salto], [clash|error]. Un punto es una pausa larga.</translation>
    </message>
    <message>
        <source>Close the proof, or else the review</source>
        <translation>Cerrar la demostración o, si no la hay, la revisión</translation>
    </message>
</context>
<context>
    <name>pasapas::Reviewing</name>
    <message>
        <source>Next step</source>
        <translation>Paso siguiente</translation>
    </message>
    <message>
        <source>What was there?</source>
        <translation>¿Qué había?</translation>
    </message>
    <message>
        <source>You wrote {digits}.</source>
        <translation>Has escrito {digits}.</translation>
    </message>
    <message>
        <source>Beyond the bookmark, you tried {digits}.</source>
        <translation>Después del marcador, has probado {digits}.</translation>
    </message>
    <message>
        <source>A hint ruled out some candidates.</source>
        <translation>Una pista ha descartado algunos candidatos.</translation>
    </message>
    <message>
        <source>A hint gave you {digits}.</source>
        <translation>Una pista te ha dado {digits}.</translation>
    </message>
    <message>
        <source>You rubbed something out.</source>
        <translation>Has borrado algo.</translation>
    </message>
    <message>
        <source>You changed your notes.</source>
        <translation>Has cambiado las notas.</translation>
    </message>
    <message>
        <source>You filled in the notes.</source>
        <translation>Has rellenado las notas.</translation>
    </message>
    <message>
        <source>You changed the colours.</source>
        <translation>Has cambiado los colores.</translation>
    </message>
    <message>
        <source>You changed the links.</source>
        <translation>Has cambiado los enlaces.</translation>
    </message>
    <message>
        <source>You had all the singles filled in.</source>
        <translation>El programa ha rellenado las casillas evidentes.</translation>
    </message>
    <message>
        <source>You started again.</source>
        <translation>Has vuelto a empezar.</translation>
    </message>
    <message>
        <source>You went back to an earlier position.</source>
        <translation>Has vuelto a una posición anterior.</translation>
    </message>
    <message>
        <source>The puzzle came with this much done.</source>
        <translation>El sudoku ya venía con esto hecho.</translation>
    </message>
    <message>
        <source>Your game</source>
        <translation>Tu partida</translation>
    </message>
    <message>
        <source>moment %1 of %2</source>
        <translation>momento %1 de %2</translation>
    </message>
    <message>
        <source>Press Space to watch your moves, or the right arrow for one at a time.</source>
        <translation>Pulsa Espacio para ver tus jugadas, o la flecha derecha para verlas de una en una.</translation>
    </message>
    <message>
        <source>You drew on the board.</source>
        <translation>Has dibujado en el tablero.</translation>
    </message>
</context>
<context>
    <name>pasapas::RulesCard</name>
    <message>
        <source>The rules</source>
        <translation>Las reglas</translation>
    </message>
    <message>
        <source>by %1</source>
        <extracomment>%1 is the puzzle&apos;s author.</extracomment>
        <translation>Autor: %1</translation>
    </message>
    <message>
        <source>Pas a Pas has recognised these rules. Point at one to see where it applies:</source>
        <translation>Pas a Pas ha reconocido estas reglas. Señala una para ver dónde se aplica:</translation>
    </message>
    <message>
        <source>This file has no solution to test them by, so these rules are only a guess:</source>
        <translation>Este archivo no tiene solución con la que comprobarlas, así que estas reglas son solo una suposición:</translation>
    </message>
</context>
<context>
    <name>pasapas::ScanPage</name>
    <message>
        <source>Play it</source>
        <translation>Jugarlo</translation>
    </message>
    <message>
        <source>Play the puzzle of a picture</source>
        <translation>Jugar el sudoku de una imagen</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Play the puzzle of a picture, and get a hint</source>
        <translation>Jugar el sudoku de una imagen y pedir una pista</translation>
    </message>
    <message>
        <source>Watch it</source>
        <translation>Observarlo</translation>
    </message>
    <message>
        <source>Go to the next doubtful cell of a picture</source>
        <translation>Ir a la siguiente casilla dudosa de una imagen</translation>
    </message>
    <message>
        <source>Given or mine</source>
        <translation>Inicial o mío</translation>
    </message>
    <message>
        <source>Switch a digit of a picture between a given and your own</source>
        <translation>En una imagen, cambiar un número de inicial a tuyo o al revés</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Move the corners</source>
        <translation>Mover las esquinas</translation>
    </message>
    <message>
        <source>Read it</source>
        <translation>Leer</translation>
    </message>
    <message>
        <source>Read the grid within the corners</source>
        <translation>Leer la cuadrícula que hay entre las esquinas</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Leyendo…</translation>
    </message>
    <message numerus="yes">
        <source>%n given(s)</source>
        <translation>
            <numerusform>%n número inicial</numerusform>
            <numerusform>%n números iniciales</numerusform>
        </translation>
    </message>
    <message>
        <source>The picture has not been read yet.</source>
        <translation>Todavía no se ha leído la imagen.</translation>
    </message>
    <message>
        <source>Puzzle %1 of %2</source>
        <translation>Sudoku %1 de %2</translation>
    </message>
    <message>
        <source>The puzzles in the picture</source>
        <translation>Los sudokus de la imagen</translation>
    </message>
    <message>
        <source>The picture, straightened</source>
        <translation>La imagen, enderezada</translation>
    </message>
    <message>
        <source>The corners of the grid</source>
        <translation>Las esquinas de la cuadrícula</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>A printed digit may be missing, or may have been taken for one of yours.</source>
        <translation>Puede que falte un número impreso, o que se haya confundido alguno con uno de los tuyos.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Trace more rules</source>
        <translation>Calcar más reglas</translation>
    </message>
    <message>
        <source>Open the puzzle in Create, over its picture</source>
        <translation>Abrir el sudoku en Crear, sobre su imagen</translation>
    </message>
    <message>
        <source>Digits</source>
        <translation>Números</translation>
    </message>
    <message>
        <source>Correct the digits of a picture</source>
        <translation>Corregir los números de una imagen</translation>
    </message>
    <message>
        <source>Cages</source>
        <translation>Jaulas</translation>
    </message>
    <message>
        <source>Correct the cages of a picture</source>
        <translation>Corregir las jaulas de una imagen</translation>
    </message>
    <message>
        <source>Regions</source>
        <translation>Regiones</translation>
    </message>
    <message>
        <source>Correct the regions of a picture</source>
        <translation>Corregir las regiones de una imagen</translation>
    </message>
    <message>
        <source>Diagonals</source>
        <translation>Diagonales</translation>
    </message>
    <message>
        <source>Mend the regions or the cages first.</source>
        <translation>Corrige primero las regiones o las jaulas.</translation>
    </message>
    <message>
        <source>A cage, a total or a printed digit may be missing.</source>
        <translation>Puede que falte una jaula, un total o un número impreso.</translation>
    </message>
    <message>
        <source>Your corrections will be lost with the picture. Close it?</source>
        <translation>Tus correcciones se perderán con la imagen. ¿Quieres cerrarla?</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>As it has been read, the puzzle has no solution. Leave the picture without correcting it?</source>
        <translation>Tal como se ha leído, el sudoku no tiene solución. ¿Quieres dejar la imagen sin corregirlo?</translation>
    </message>
    <message>
        <source>Leave it</source>
        <translation>Dejarla</translation>
    </message>
</context>
<context>
    <name>pasapas::SearchPanel</name>
    <message>
        <source>Find every puzzle with this solution and this many givens:</source>
        <translation>Encontrar todos los sudokus con esta solución y esta cantidad de números iniciales:</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Only those that give the selected cells</source>
        <translation>Solo los que traen las casillas seleccionadas</translation>
    </message>
    <message>
        <source>Puzzles found</source>
        <translation>Sudokus encontrados</translation>
    </message>
    <message numerus="yes">
        <source>The search stopped at %Ln puzzle(s). There may be more.</source>
        <translation>
            <numerusform>La búsqueda se ha detenido con un sudoku. Puede haber más.</numerusform>
            <numerusform>La búsqueda se ha detenido con %Ln sudokus. Puede haber más.</numerusform>
        </translation>
    </message>
    <message>
        <source>The search is complete, and there is no such puzzle.</source>
        <translation>La búsqueda ha terminado: no hay ningún sudoku así.</translation>
    </message>
    <message numerus="yes">
        <source>The search is complete, and found %Ln puzzle(s). Choose one to put it on the board.</source>
        <translation>
            <numerusform>La búsqueda ha terminado con un sudoku. Elígelo para ponerlo en la cuadrícula.</numerusform>
            <numerusform>La búsqueda ha terminado con %Ln sudokus. Elige uno para ponerlo en la cuadrícula.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>pasapas::SetsTool</name>
    <message>
        <source>Looking for unavoidable sets…</source>
        <translation>Buscando conjuntos inevitables…</translation>
    </message>
    <message>
        <source>Unavoidable sets</source>
        <translation>Conjuntos inevitables</translation>
    </message>
    <message>
        <source>Some cells of a solution can trade digits and still keep every rule. A puzzle needs a given in each such set.</source>
        <translation>Algunas casillas de una solución pueden intercambiar sus números y seguir cumpliendo todas las reglas. Un sudoku necesita un número inicial en cada conjunto así.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln set(s) found. The most cells in a set:</source>
        <translation>
            <numerusform>Se ha encontrado un conjunto. Máximo de casillas por conjunto:</numerusform>
            <numerusform>Se han encontrado %Ln conjuntos. Máximo de casillas por conjunto:</numerusform>
        </translation>
    </message>
    <message>
        <source>The most cells in a set:</source>
        <translation>Máximo de casillas por conjunto:</translation>
    </message>
    <message>
        <source>Sets</source>
        <translation>Conjuntos</translation>
    </message>
</context>
<context>
    <name>pasapas::SetterTool</name>
    <message>
        <source>Looking for givens…</source>
        <translation>Buscando los números iniciales…</translation>
    </message>
    <message>
        <source>Studying the puzzle…</source>
        <translation>Estudiando el sudoku…</translation>
    </message>
    <message>
        <source>First hold Ctrl, and click each cell that should have a given.</source>
        <translation>Primero mantén pulsado Ctrl y haz clic en cada casilla donde quieras un número inicial.</translation>
    </message>
    <message>
        <source>That grade was not reached in %1 s. This is the nearest.</source>
        <translation>No se ha alcanzado esa dificultad en %1 s. Este sudoku es el que más se acerca.</translation>
    </message>
    <message>
        <source>No givens in those cells were found, in %1 s, that leave one solution. Try more cells.</source>
        <translation>En %1 s no se han encontrado números iniciales para esas casillas que dejen una sola solución. Prueba con más casillas.</translation>
    </message>
    <message>
        <source>No givens can mend a puzzle that has no solution.</source>
        <translation>Un sudoku sin solución no se arregla añadiendo números iniciales.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln solution(s)</source>
        <translation>
            <numerusform>%Ln solución</numerusform>
            <numerusform>%Ln soluciones</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 solutions or more</source>
        <translation>%L1 soluciones o más</translation>
    </message>
    <message>
        <source>One solution</source>
        <translation>Una sola solución</translation>
    </message>
    <message>
        <source>The steps of its solve: {techniques}. Watch it shows each one.</source>
        <extracomment>{techniques} reads &quot;Basic filler (30) and Pointing (2)&quot;.</extracomment>
        <translation>Pasos de la resolución: {techniques}. «Observarlo» los muestra uno a uno.</translation>
    </message>
    <message>
        <source>Then it needs a guess.</source>
        <translation>Después hace falta una suposición.</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>En cualquier sitio</translation>
    </message>
    <message>
        <source>Half-turn symmetry</source>
        <translation>Simetría central</translation>
    </message>
    <message>
        <source>Mirror symmetry</source>
        <translation>Simetría de espejo</translation>
    </message>
    <message>
        <source>Diagonal symmetry</source>
        <translation>Simetría diagonal</translation>
    </message>
    <message>
        <source>In the selected cells</source>
        <translation>En las casillas seleccionadas</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>Dificultad</translation>
    </message>
    <message>
        <source>Where the givens go</source>
        <translation>Dónde van los números iniciales</translation>
    </message>
    <message>
        <source>Fill in givens</source>
        <translation>Poner los números</translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation>Soluciones</translation>
    </message>
    <message>
        <source>The small digits are those that each cell takes in some solution. A cell with none can take any.</source>
        <translation>Los números pequeños son los que cada casilla tiene en alguna solución. Una casilla que no muestra ninguno admite cualquier número.</translation>
    </message>
    <message>
        <source>Clues not needed</source>
        <translation>Condiciones de más</translation>
    </message>
    <message>
        <source>Light the rules and givens that the solve can do without.</source>
        <translation>Resalta las reglas y los números iniciales de los que puede prescindir la resolución.</translation>
    </message>
</context>
<context>
    <name>pasapas::Settings</name>
    <message>
        <source>Your settings could not be saved in %1. The disk may be full, or the folder read-only.</source>
        <translation>No se han podido guardar tus preferencias en %1. Puede que el disco esté lleno o que la carpeta sea de solo lectura.</translation>
    </message>
</context>
<context>
    <name>pasapas::SolveActivity</name>
    <message>
        <source>Find a digit that this technique places. Select its cell, and choose the digit.</source>
        <translation>Encuentra un número con esta técnica. Selecciona su casilla y elígelo.</translation>
    </message>
    <message numerus="yes">
        <source>[placed|Right.] Strike %n more for the same reason.</source>
        <translation>
            <numerusform>[placed|Correcto.] Tacha uno más por el mismo motivo.</numerusform>
            <numerusform>[placed|Correcto.] Tacha %n más por el mismo motivo.</numerusform>
        </translation>
    </message>
    <message>
        <source>It is true that {cell} is {digit}, but this technique does not show it here. Look for another.</source>
        <translation>Es cierto que {cell} es {digit}, pero esta técnica no lo demuestra aquí. Busca otro.</translation>
    </message>
    <message>
        <source>It is true that {cell} is not {digit}, but this technique does not show it here. Look for another.</source>
        <translation>Es cierto que {cell} no es {digit}, pero esta técnica no lo demuestra aquí. Busca otro.</translation>
    </message>
    <message>
        <source>{cell} is filled already. Choose an empty cell.</source>
        <translation>{cell} ya está llena. Elige una casilla vacía.</translation>
    </message>
    <message>
        <source>{the digit} is not a candidate in {cell}.</source>
        <translation>{the digit} no es candidato en {cell}.</translation>
    </message>
    <message>
        <source>Your turn</source>
        <extracomment>%1 is a technique.</extracomment>
        <translation>Te toca</translation>
    </message>
    <message>
        <source>Help me</source>
        <translation>Pedir ayuda</translation>
    </message>
    <message>
        <source>Not so</source>
        <translation>No puede ser</translation>
    </message>
    <message>
        <source>Right!</source>
        <translation>¡Correcto!</translation>
    </message>
    <message>
        <source>The same reasoning works on this board.</source>
        <translation>El mismo razonamiento sirve en esta cuadrícula.</translation>
    </message>
    <message>
        <source>Select the cell, and then choose its digit.</source>
        <translation>Selecciona la casilla y elige su número.</translation>
    </message>
    <message>
        <source>Select a cell, and then choose the note that must go.</source>
        <translation>Selecciona una casilla y elige la nota que hay que tachar.</translation>
    </message>
    <message>
        <source>The answer</source>
        <translation>La respuesta</translation>
    </message>
    <message>
        <source>Try again.</source>
        <translation>Vuelve a intentarlo.</translation>
    </message>
    <message>
        <source>Now write the digit that it gives.</source>
        <translation>Ahora escribe el número que resulta.</translation>
    </message>
    <message>
        <source>Now click each note that it rules out.</source>
        <translation>Ahora haz clic en cada nota que descarta.</translation>
    </message>
    <message>
        <source>Find a digit that must be. Select its cell, and choose the digit.</source>
        <translation>Encuentra un número seguro. Selecciona su casilla y elige el número.</translation>
    </message>
    <message>
        <source>Press B for a bookmark. Write a digit that you doubt, and then the singles that follow, as far as a dead end. Then strike that digit.</source>
        <translation>Pulsa B para poner un marcador. Escribe un número del que dudes y luego rellena las casillas evidentes que salgan, hasta un callejón sin salida. Después tacha ese número.</translation>
    </message>
    <message>
        <source>Select the cells of the sum or the rule that decides something, and press J. Then strike what it rules out.</source>
        <translation>Selecciona las casillas de la suma o de la regla que decide algo, y pulsa J. Luego tacha lo que descarta.</translation>
    </message>
    <message>
        <source>Find any pattern that rules something out.</source>
        <translation>Encuentra cualquier patrón que descarte algo.</translation>
    </message>
    <message>
        <source>Find the pattern.</source>
        <translation>Encuentra el patrón.</translation>
    </message>
    <message>
        <source>Select its cells, with Ctrl or by dragging, or draw its links. Press J to have it checked, and then strike what it rules out.</source>
        <translation>Selecciona sus casillas, con Ctrl o arrastrando, o dibuja sus enlaces. Pulsa J para comprobarlo, y luego tacha lo que descarta.</translation>
    </message>
    <message>
        <source>That is sound, but it is another technique: %1. Look for the one that is asked for.</source>
        <translation>Es correcto, pero es otra técnica: %1. Busca la que se pide.</translation>
    </message>
    <message>
        <source>[placed|That is the pattern.]</source>
        <translation>[placed|Ese es el patrón.]</translation>
    </message>
    <message>
        <source>[placed|Right.] Now show the pattern that says so.</source>
        <translation>[placed|Correcto.] Ahora muestra el patrón que lo demuestra.</translation>
    </message>
    <message>
        <source>That is true, but your pattern does not show it.</source>
        <translation>Es cierto, pero tu patrón no lo demuestra.</translation>
    </message>
    <message>
        <source>That is true, but it is not the easiest step here. Look for a reason first.</source>
        <translation>Es cierto, pero no es el paso más fácil que hay. Busca primero un motivo.</translation>
    </message>
    <message>
        <source>Press C for a colour, and again for a second. Paint notes with the right button. Press J to have it checked, and then strike what it rules out.</source>
        <translation>Pulsa C para tomar un color, y otra vez para el segundo. Pinta notas con el botón derecho. Pulsa J para que se corrija, y luego tacha lo que descarta.</translation>
    </message>
    <message>
        <source>Find where this idea applies, and strike a note that it rules out.</source>
        <translation>Busca dónde se puede aplicar esta idea y tacha una nota que quede descartada.</translation>
    </message>
</context>
<context>
    <name>pasapas::StackView</name>
    <message>
        <source>Stack of guesses</source>
        <translation>Pila de suposiciones</translation>
    </message>
    <message>
        <source>right</source>
        <extracomment>Said of a guess.</extracomment>
        <translation>buena</translation>
    </message>
    <message numerus="yes">
        <source>%n to try</source>
        <extracomment>Said of a cell&apos;s options.</extracomment>
        <translation>
            <numerusform>%n por probar</numerusform>
            <numerusform>%n por probar</numerusform>
        </translation>
    </message>
    <message>
        <source>last option</source>
        <translation>última opción</translation>
    </message>
    <message>
        <source>all failed</source>
        <translation>todas fallan</translation>
    </message>
    <message>
        <source>No guess is open.</source>
        <translation>No hay ninguna abierta.</translation>
    </message>
    <message numerus="yes">
        <source>… %n earlier</source>
        <translation>
            <numerusform>… %n anterior</numerusform>
            <numerusform>… %n anteriores</numerusform>
        </translation>
    </message>
    <message>
        <source>proved</source>
        <translation>deducida</translation>
    </message>
</context>
<context>
    <name>pasapas::StepCard</name>
    <message>
        <source>Follow it one line at a time</source>
        <translation>Seguirlo línea a línea</translation>
    </message>
    <message>
        <source>Line %1 of %2</source>
        <translation>Línea %1 de %2</translation>
    </message>
    <message>
        <source>Previous line</source>
        <translation>Línea anterior</translation>
    </message>
    <message>
        <source>Next line</source>
        <translation>Línea siguiente</translation>
    </message>
    <message>
        <source>Open the lesson</source>
        <translation>Abrir la lección</translation>
    </message>
    <message>
        <source>Show every line</source>
        <translation>Mostrar todas las líneas</translation>
    </message>
</context>
<context>
    <name>pasapas::TimeChart</name>
    <message>
        <source>The times of your latest games</source>
        <translation>Los tiempos de tus últimas partidas</translation>
    </message>
    <message>
        <source>Finish a game of this grade, and its time will be here.</source>
        <translation>Termina una partida de esta dificultad y aquí verás su tiempo.</translation>
    </message>
</context>
<context>
    <name>pasapas::Tool</name>
    <message>
        <source>Type a puzzle in, or paste one, and this tool will study it.</source>
        <translation>Escribe o pega un sudoku y esta herramienta lo estudiará.</translation>
    </message>
    <message>
        <source>No solution</source>
        <translation>Sin solución</translation>
    </message>
    <message>
        <source>This tool studies a solution. The first tab says why there is none.</source>
        <translation>Esta herramienta estudia una solución. La primera pestaña explica por qué no hay ninguna.</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Detenido</translation>
    </message>
    <message>
        <source>It will start again when the puzzle changes, or when you come back to this tab.</source>
        <translation>Volverá a empezar cuando cambie el sudoku o regreses a esta pestaña.</translation>
    </message>
</context>
<context>
    <name>pasapas::Tour</name>
    <message>
        <source>Not that one.</source>
        <translation>No es eso.</translation>
    </message>
    <message>
        <source>Yes.</source>
        <translation>Sí.</translation>
    </message>
    <message numerus="yes">
        <source>Find %n more.</source>
        <translation>
            <numerusform>Solo falta un clic.</numerusform>
            <numerusform>Te faltan %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>Find it on the board</source>
        <translation>Búscalo en la cuadrícula</translation>
    </message>
    <message>
        <source>That is it</source>
        <translation>Ya lo tienes</translation>
    </message>
    <message>
        <source>piece %1 of %2</source>
        <translation>parte %1 de %2</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Ver cómo</translation>
    </message>
    <message>
        <source>This time the answer is a digit: use the buttons of the palette, or type it.</source>
        <translation>Esta vez la respuesta es un número: usa los botones de la paleta o escríbelo.</translation>
    </message>
</context>
<context>
    <name>pasapas::TracePanel</name>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Go on by itself</source>
        <translation>Reproducir</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Sets hit: %1 of %2</source>
        <translation>Conjuntos tocados: %1 de %2</translation>
    </message>
</context>
<context>
    <name>pasapas::Transport</name>
    <message>
        <source>&amp;First step</source>
        <translation>Pr&amp;imer paso</translation>
    </message>
    <message>
        <source>Step &amp;back</source>
        <translation>Paso &amp;atrás</translation>
    </message>
    <message>
        <source>&amp;Next step</source>
        <translation>Paso &amp;siguiente</translation>
    </message>
    <message>
        <source>Next &amp;guess</source>
        <translation>S&amp;uposición siguiente</translation>
    </message>
    <message>
        <source>&amp;Last step</source>
        <translation>Últim&amp;o paso</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Línea de tiempo</translation>
    </message>
    <message>
        <source>Marks above the line are guesses, and marks below it are dead ends</source>
        <translation>Las marcas de encima de la línea son suposiciones; las de debajo, callejones sin salida</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>1 step in 2 s</source>
        <translation>1 paso cada 2 s</translation>
    </message>
    <message numerus="yes">
        <source>%Ln step(s) a second</source>
        <translation>
            <numerusform>%Ln paso por segundo</numerusform>
            <numerusform>%Ln pasos por segundo</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <extracomment>Sets the solver&apos;s steps going, or stops them.</extracomment>
        <translation>Dete&amp;ner</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <comment>the solver&apos;s steps</comment>
        <translation>&amp;Reproducir</translation>
    </message>
    <message>
        <source>Marks above the line are hints, and marks below it are mistakes</source>
        <translation>Las marcas de encima de la línea son pistas; las de debajo, errores</translation>
    </message>
    <message>
        <source>Set the steps going, or pause them</source>
        <translation>Poner en marcha los pasos o detenerlos</translation>
    </message>
    <message>
        <source>Next &amp;mistake</source>
        <translation>Error si&amp;guiente</translation>
    </message>
    <message>
        <source>Step o&amp;ver</source>
        <translation>Saltar la rama y se&amp;guir</translation>
    </message>
    <message>
        <source>Step over: skip the whole branch of this guess, or this run of deductions</source>
        <translation>Saltar toda la rama de esta suposición, o esta serie de deducciones</translation>
    </message>
    <message>
        <source>Step o&amp;ut</source>
        <translation>Su&amp;bir un nivel</translation>
    </message>
    <message>
        <source>Step out: skip the rest of this branch, and go up a level</source>
        <translation>Salir de la rama: saltar lo que queda de ella y subir un nivel</translation>
    </message>
</context>
<context>
    <name>pasapas::TreeView</name>
    <message>
        <source>The solver needs no guess here, so the tree has no branches.</source>
        <translation>Aquí el resolutor no necesita suposiciones: el árbol no tiene ramas.</translation>
    </message>
    <message>
        <source>The tree will branch at the first guess.</source>
        <translation>El árbol se ramificará en la primera suposición.</translation>
    </message>
    <message>
        <source>Search tree</source>
        <translation>Árbol de búsqueda</translation>
    </message>
    <message>
        <source>%1, which failed</source>
        <extracomment>For a screen reader. %1 reads &quot;A3 = 6&quot;.</extracomment>
        <translation>%1, que ha fallado</translation>
    </message>
</context>
<context>
    <name>pasapas::UnneededTool</name>
    <message>
        <source>Solving it without each clue… %1%</source>
        <translation>Resolviéndolo sin cada condición… %1&#xa0;%</translation>
    </message>
    <message>
        <source>Take them off</source>
        <translation>Quitarlas</translation>
    </message>
    <message>
        <source>Clues not needed</source>
        <translation>Condiciones de más</translation>
    </message>
</context>
<context>
    <name>pasapas::WatchPage</name>
    <message>
        <source>From the givens</source>
        <translation>Desde los números iniciales</translation>
    </message>
    <message>
        <source>From my position</source>
        <translation>Desde mi posición</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>Resolver</translation>
    </message>
    <message>
        <source>Use the fillers</source>
        <translation>Usar los rellenos</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Pasos</translation>
    </message>
    <message>
        <source>Search tree</source>
        <translation>Árbol de búsqueda</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Resumen</translation>
    </message>
    <message>
        <source>Look around; zoom in and out</source>
        <translation>Mover la vista; acercar y alejar</translation>
    </message>
    <message>
        <source>In the tree: arrows, + and −</source>
        <translation>En el árbol: flechas, + y −</translation>
    </message>
    <message>
        <source>Choose the next or the previous node</source>
        <translation>Elegir el nodo siguiente o el anterior</translation>
    </message>
    <message>
        <source>In the tree: Page Down, Page Up</source>
        <translation>En el árbol: Av Pág, Re Pág</translation>
    </message>
    <message>
        <source>Go to the chosen node; fold or unfold its dead branch</source>
        <translation>Ir al nodo elegido; plegar o desplegar su rama muerta</translation>
    </message>
    <message>
        <source>In the tree: Enter; F</source>
        <translation>En el árbol: Intro; F</translation>
    </message>
    <message>
        <source>Show it to a class, on the whole screen</source>
        <translation>Mostrarlo a una clase, a pantalla completa</translation>
    </message>
    <message>
        <source>Put each step as a question before telling it, and hide the steps to come</source>
        <translation>Plantear cada paso como una pregunta antes de explicarlo y ocultar los que faltan</translation>
    </message>
    <message>
        <source>Pre&amp;sent</source>
        <translation>Pro&amp;yectar</translation>
    </message>
    <message>
        <source>Ask bef&amp;ore telling</source>
        <translation>Preguntar antes de re&amp;velar</translation>
    </message>
    <message>
        <source>Compare methods</source>
        <translation>Comparar métodos</translation>
    </message>
    <message>
        <source>As the solver would</source>
        <translation>Como el resolutor</translation>
    </message>
    <message>
        <source>In You choose, leave this guess to the solver</source>
        <translation>En «Eliges tú», dejar esta suposición al resolutor</translation>
    </message>
</context>
<context>
    <name>pasapas::Workbench</name>
    <message>
        <source>A link joins two candidates, and %1 is not a candidate of %2.</source>
        <extracomment>%1 is a digit, and %2 a cell.</extracomment>
        <translation>Un enlace une dos candidatos y el %1 no es candidato de %2.</translation>
    </message>
    <message>
        <source>First show your reasoning: select the cells of a pattern with Ctrl, draw a chain with S and Shift+S, or paint two colours with C. Shift+J takes a typed chain.</source>
        <translation>Primero muestra tu razonamiento: selecciona las casillas de un patrón con Ctrl, dibuja una cadena con S y Mayús+S, o pinta de dos colores con C. Con Mayús+J puedes escribir una cadena.</translation>
    </message>
    <message>
        <source>Move; select several cells</source>
        <translation>Moverse; seleccionar varias casillas</translation>
    </message>
    <message>
        <source>Arrows; with Shift</source>
        <translation>Flechas; con Mayús</translation>
    </message>
    <message>
        <source>Write a digit or, with no cell selected, take it in hand</source>
        <translation>Escribir un número o, si no hay casilla seleccionada, elegirlo</translation>
    </message>
    <message>
        <source>Write a digit from 10 to 16</source>
        <translation>Escribir un número del 10 al 16</translation>
    </message>
    <message>
        <source>1, then 0 to 6</source>
        <translation>1 y después 0–6</translation>
    </message>
    <message>
        <source>Write the digit in hand, or the marked one</source>
        <translation>Escribir el número elegido o el marcado</translation>
    </message>
    <message>
        <source>Enter or Space</source>
        <translation>Intro o Espacio</translation>
    </message>
    <message>
        <source>Mark or unmark a note</source>
        <translation>Poner o quitar una nota</translation>
    </message>
    <message>
        <source>Shift or Ctrl with a digit</source>
        <translation>Mayús o Ctrl con un número</translation>
    </message>
    <message>
        <source>Open a keypad at the cell; one for notes</source>
        <translation>Abrir un teclado numérico en la casilla; uno para las notas</translation>
    </message>
    <message>
        <source>A second click; the right button</source>
        <translation>Un segundo clic; el botón derecho</translation>
    </message>
    <message>
        <source>With every candidate showing: strike or restore one</source>
        <translation>Con todos los candidatos a la vista: tachar o recuperar uno</translation>
    </message>
    <message>
        <source>The right button, on a note</source>
        <translation>El botón derecho, sobre una nota</translation>
    </message>
    <message>
        <source>Take the Write tool</source>
        <translation>Elegir la herramienta «Escribir»</translation>
    </message>
    <message>
        <source>Switch the Note tool</source>
        <translation>Activar o desactivar «Anotar»</translation>
    </message>
    <message>
        <source>Switch the Strike tool, with which a click strikes or restores a note</source>
        <translation>Activar o desactivar la herramienta Tachar, con la que un clic tacha o recupera una nota</translation>
    </message>
    <message>
        <source>Switch the Mark tool</source>
        <translation>Activar o desactivar «Marcar el número»</translation>
    </message>
    <message>
        <source>Unmark, close the hint, or select nothing</source>
        <translation>Desmarcar, cerrar la pista o quitar la selección</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Delete, Backspace or 0</source>
        <translation>Supr, Retroceso o 0</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rehacer</translation>
    </message>
    <message>
        <source>Di&amp;git first</source>
        <translation>Pr&amp;imero el número</translation>
    </message>
    <message>
        <source>Choose a digit first, and then click the cells that take it</source>
        <translation>Elegir primero un número y luego hacer clic en las casillas donde va</translation>
    </message>
    <message>
        <source>&amp;Fill in notes</source>
        <translation>Rellenar las &amp;notas</translation>
    </message>
    <message>
        <source>Complete them too</source>
        <translation>Completarlas también</translation>
    </message>
    <message>
        <source>C&amp;lear notes</source>
        <translation>&amp;Borrar las notas</translation>
    </message>
    <message>
        <source>Auto&amp;matic candidates</source>
        <translation>Candidatos &amp;automáticos</translation>
    </message>
    <message>
        <source>Show every candidate that you have not struck</source>
        <translation>Mostrar todos los candidatos que no has tachado</translation>
    </message>
    <message>
        <source>Corner and centre &amp;notes</source>
        <translation>Notas en las &amp;esquinas y en el centro</translation>
    </message>
    <message>
        <source>Switch the Corner tool</source>
        <translation>Activar o desactivar «Esquina»</translation>
    </message>
    <message>
        <source>With corner notes on: a corner note; a centre note</source>
        <translation>Con las notas en las esquinas: anotar en la esquina; en el centro</translation>
    </message>
    <message>
        <source>Shift with a digit; Ctrl with a digit</source>
        <translation>Mayús con un número; Ctrl con un número</translation>
    </message>
    <message>
        <source>Fil&amp;ter candidates</source>
        <translation>&amp;Filtrar candidatos</translation>
    </message>
    <message>
        <source>Show where one digit or several are candidates</source>
        <translation>Mostrar dónde son candidatos uno o varios números</translation>
    </message>
    <message>
        <source>C&amp;olour cells and notes</source>
        <translation>Pin&amp;tar casillas y notas</translation>
    </message>
    <message>
        <source>Take a colour, or the next</source>
        <translation>Elegir un color o pasar al siguiente</translation>
    </message>
    <message>
        <source>Take that colour</source>
        <translation>Elegir ese color</translation>
    </message>
    <message>
        <source>Alt with 1 to 8</source>
        <translation>Alt con un número del 1 al 8</translation>
    </message>
    <message>
        <source>&amp;Draw strong links</source>
        <translation>Dibujar enlaces f&amp;uertes</translation>
    </message>
    <message>
        <source>Draw &amp;weak links</source>
        <translation>Dibujar enlace&amp;s débiles</translation>
    </message>
    <message>
        <source>Cl&amp;ear colours and links</source>
        <translation>&amp;Quitar los colores y los enlaces</translation>
    </message>
    <message>
        <source>Remove the &amp;bookmark</source>
        <translation>Quitar el &amp;marcador</translation>
    </message>
    <message>
        <source>Set a &amp;bookmark</source>
        <translation>Poner un &amp;marcador</translation>
    </message>
    <message>
        <source>Set or remove the bookmark</source>
        <translation>Poner o quitar el marcador</translation>
    </message>
    <message>
        <source>Bac&amp;k to the bookmark</source>
        <translation>&amp;Volver al marcador</translation>
    </message>
    <message>
        <source>Judge the chain that you have drawn, your colouring, or the selected cells as a pattern</source>
        <translation>Corregir la cadena que has dibujado, tu coloreado o las casillas seleccionadas como patrón</translation>
    </message>
    <message>
        <source>T&amp;ype a chain…</source>
        <translation>Anali&amp;zar una cadena escrita…</translation>
    </message>
    <message>
        <source>Have a chain in Eureka notation judged</source>
        <translation>Corregir una cadena en notación Eureka</translation>
    </message>
    <message>
        <source>C&amp;heck my reasoning</source>
        <translation>Corre&amp;gir mi razonamiento</translation>
    </message>
    <message>
        <source>Draw a whole chain, strong and weak by turns</source>
        <translation>Dibujar una cadena entera, alternando enlaces fuertes y débiles</translation>
    </message>
    <message>
        <source>Draw &amp;lines</source>
        <translation>Dibujar &amp;líneas</translation>
    </message>
    <message>
        <source>Draw &amp;borders</source>
        <translation>Dibujar &amp;bordes</translation>
    </message>
    <message>
        <source>&amp;Shade cells</source>
        <translation>&amp;Sombrear casillas</translation>
    </message>
    <message>
        <source>C&amp;ircle cells</source>
        <translation>&amp;Rodear casillas</translation>
    </message>
    <message>
        <source>&amp;Write letters</source>
        <translation>&amp;Escribir letras</translation>
    </message>
    <message>
        <source>&amp;Clear lines and shading</source>
        <translation>&amp;Quitar las líneas y el sombreado</translation>
    </message>
    <message>
        <source>Draw o&amp;ver the board</source>
        <translation>Dibu&amp;jar en el tablero</translation>
    </message>
    <message>
        <source>&amp;Mix colours</source>
        <translation>&amp;Mezclar colores</translation>
    </message>
</context>
</TS>
