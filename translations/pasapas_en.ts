<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>BacktrackingTeller</name>
    <message numerus="yes">
        <source>We take back the guess {guess} and the %n digit(s) that depended on it.</source>
        <translation>
            <numerusform>We take back the guess {guess} and the digit that depended on it.</numerusform>
            <numerusform>We take back the guess {guess} and the %n digits that depended on it.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Boards</name>
    <message numerus="yes">
        <source>The regions name %n cell(s), and the board has %1.</source>
        <translation>
            <numerusform>The regions name %n cell, and the board has %1.</numerusform>
            <numerusform>The regions name %n cells, and the board has %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The region that starts at {first} has %n cell(s), and it needs {size}.</source>
        <translation>
            <numerusform>The region that starts at {first} has %n cell, and it needs {size}.</numerusform>
            <numerusform>The region that starts at {first} has %n cells, and it needs {size}.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CaseClauses</name>
    <message numerus="yes">
        <source>{cells} takes {the digits}, and no more are needed</source>
        <translation>
            <numerusform>{cells} takes {the digits}, and no more are needed</numerusform>
            <numerusform>{cells} take {the digits}, and no more are needed</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Cli</name>
    <message numerus="yes">
        <source>Stopped at the limit of %Ln step(s).</source>
        <translation>
            <numerusform>Stopped at the limit of %Ln step.</numerusform>
            <numerusform>Stopped at the limit of %Ln steps.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Cues</name>
    <message numerus="yes">
        <source>{other} cannot have a second {digit}, so {cells} cannot be {digit}.</source>
        <translation>
            <numerusform>{other} cannot have a second {digit}, so {cells} cannot be {digit}.</numerusform>
            <numerusform>{other} cannot have a second {digit}, so {cells} cannot be {digit}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{the digit} is noted %n time(s) {in house}.</source>
        <translation>
            <numerusform>{the digit} is noted %n time {in house}.</numerusform>
            <numerusform>{the digit} is noted %n times {in house}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>How many of them can {cells} hold at most? Choose that number in the palette.</source>
        <translation>
            <numerusform>How many of them can {cells} hold at most? Choose that number in the palette.</numerusform>
            <numerusform>How many of them can {cells} hold at most? Choose that number in the palette.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>How many of them must {cells} hold at least? Choose that number in the palette.</source>
        <translation>
            <numerusform>How many of them must {cells} hold at least? Choose that number in the palette.</numerusform>
            <numerusform>How many of them must {cells} hold at least? Choose that number in the palette.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>What is the most that {cells} can make? Choose that number in the palette.</source>
        <translation>
            <numerusform>What is the most that {cells} can make? Choose that number in the palette.</numerusform>
            <numerusform>What is the most that {cells} can make? Choose that number in the palette.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>What is the least that {cells} can make? Choose that number in the palette.</source>
        <translation>
            <numerusform>What is the least that {cells} can make? Choose that number in the palette.</numerusform>
            <numerusform>What is the least that {cells} can make? Choose that number in the palette.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Findings</name>
    <message numerus="yes">
        <source>%Ln solution(s)</source>
        <translation>
            <numerusform>%Ln solution</numerusform>
            <numerusform>%Ln solutions</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HintPages</name>
    <message numerus="yes">
        <source>%n candidate(s) struck, as one move that Undo takes back. Choose a step to see it.</source>
        <translation>
            <numerusform>One candidate struck, as a move that Undo takes back. Choose a step to see it.</numerusform>
            <numerusform>%n candidates struck, as one move that Undo takes back. Choose a step to see it.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HintPlan</name>
    <message numerus="yes">
        <source>%n step(s), about %1 minutes</source>
        <extracomment>%1 is 2 or more.</extracomment>
        <translation>
            <numerusform>%n step, about %1 minutes</numerusform>
            <numerusform>%n steps, about %1 minutes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n step(s), about a minute</source>
        <translation>
            <numerusform>%n step, about a minute</numerusform>
            <numerusform>%n steps, about a minute</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n step(s), under a minute</source>
        <translation>
            <numerusform>%n step, under a minute</numerusform>
            <numerusform>%n steps, under a minute</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Even the shortest proof that was found is long: it has %n line(s).</source>
        <translation>
            <numerusform>Even the shortest proof that was found is long: it has %n line.</numerusform>
            <numerusform>Even the shortest proof that was found is long: it has %n lines.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HouseSums</name>
    <message numerus="yes">
        <source>{houses} adds up to {whole}.</source>
        <extracomment>{addition} reads &quot;13 + 14 = 27&quot;.</extracomment>
        <translation>
            <numerusform>{houses} adds up to {whole}.</numerusform>
            <numerusform>{houses} add up to {whole}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The known total(s) wholly inside make {addition}.</source>
        <translation>
            <numerusform>The known total wholly inside make {addition}.</numerusform>
            <numerusform>The known totals wholly inside make {addition}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The cage(s) wholly inside make {addition}.</source>
        <translation>
            <numerusform>The cage wholly inside makes {addition}.</numerusform>
            <numerusform>The cages wholly inside make {addition}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The difference, {total}, is in the cell(s) that stick out: {cells}.</source>
        <translation>
            <numerusform>The difference, {total}, is in the cell that sticks out: {cells}.</numerusform>
            <numerusform>The difference, {total}, is in the cells that stick out: {cells}.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>JudgementTeller</name>
    <message numerus="yes">
        <source>%n more strong link(s) will do.</source>
        <translation>
            <numerusform>One more strong link will do.</numerusform>
            <numerusform>%n more strong links will do.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Kinds</name>
    <message numerus="yes">
        <source>This puzzle has %n rule(s) that Pas a Pas cannot read: %1.</source>
        <translation>
            <numerusform>This puzzle has %n rule that Pas a Pas cannot read: %1.</numerusform>
            <numerusform>This puzzle has %n rules that Pas a Pas cannot read: %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LineTeller</name>
    <message numerus="yes">
        <source>odd</source>
        <extracomment>What a cell is, or several are.</extracomment>
        <translation>
            <numerusform>odd</numerusform>
            <numerusform>odd</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>even</source>
        <translation>
            <numerusform>even</numerusform>
            <numerusform>even</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>low</source>
        <translation>
            <numerusform>low</numerusform>
            <numerusform>low</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>high</source>
        <translation>
            <numerusform>high</numerusform>
            <numerusform>high</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{cells} would be {class}</source>
        <extracomment>A clause, after &quot;If A1 were low,&quot;. {class} reads &quot;high&quot;.</extracomment>
        <translation>
            <numerusform>{cells} would be {class}</numerusform>
            <numerusform>{cells} would be {class}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{cells} could not be {nor digits}</source>
        <extracomment>Clauses, after &quot;If A1 were 5,&quot;.</extracomment>
        <translation>
            <numerusform>{cells} could not be {nor digits}</numerusform>
            <numerusform>{cells} could not be {nor digits}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{cells} would be {or digits}</source>
        <translation>
            <numerusform>{cells} would be {or digits}</numerusform>
            <numerusform>{cells} would be {or digits}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Then [clash|{cells} would break the rule “{name}”].</source>
        <translation>
            <numerusform>Then [clash|{cells} would break the rule “{name}”].</numerusform>
            <numerusform>Then [clash|{cells} would break the rule “{name}”].</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Narration</name>
    <message numerus="yes">
        <source>Solving: %Ln step(s) so far…</source>
        <translation>
            <numerusform>Solving: %Ln step so far…</numerusform>
            <numerusform>Solving: %Ln steps so far…</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{cell} can be {or digits}, which makes %n branch(es): choose the digit to try.</source>
        <translation>
            <numerusform>{cell} can be {or digits}, which makes %n branch: choose the digit to try.</numerusform>
            <numerusform>{cell} can be {or digits}, which makes %n branches: choose the digit to try.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>NetTeller</name>
    <message numerus="yes">
        <source>{cells} taken</source>
        <extracomment>A cause in a list: &quot;With G3 taken and A1 = 5, …&quot;.</extracomment>
        <translation>
            <numerusform>{cells} taken</numerusform>
            <numerusform>{cells} taken</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{cells} is taken.</source>
        <translation>
            <numerusform>{cells} is taken.</numerusform>
            <numerusform>{cells} are taken.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Path</name>
    <message numerus="yes">
        <source>Get %n more in a row, with no help, to master it.</source>
        <translation>
            <numerusform>Get one more exercise right, with no help, to master it.</numerusform>
            <numerusform>Get %n exercises right in a row, with no help, to master it.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>✓ Back in %n day(s)</source>
        <translation>
            <numerusform>✓ Back tomorrow</numerusform>
            <numerusform>✓ Back in %n days</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ReadError</name>
    <message numerus="yes">
        <source>The puzzle has %n cell(s), and it needs %1.</source>
        <translation>
            <numerusform>The puzzle has %n cell, and it needs %1.</numerusform>
            <numerusform>The puzzle has %n cells, and it needs %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This row has %n cell(s), and it needs %1.</source>
        <translation>
            <numerusform>This row has %n cell, and it needs %1.</numerusform>
            <numerusform>This row has %n cells, and it needs %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The grid that starts here has %n row(s), and it needs %1.</source>
        <translation>
            <numerusform>The grid that starts here has %n row, and it needs %1.</numerusform>
            <numerusform>The grid that starts here has %n rows, and it needs %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Row %1 has %n cell(s), and it needs %2.</source>
        <translation>
            <numerusform>Row %1 has %n cell, and it needs %2.</numerusform>
            <numerusform>Row %1 has %n cells, and it needs %2.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ReviewTeller</name>
    <message numerus="yes">
        <source>%n moment(s) are worth a second look.</source>
        <translation>
            <numerusform>One moment is worth a second look.</numerusform>
            <numerusform>%n moments are worth a second look.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It came after a pause of %n minute(s).</source>
        <translation>
            <numerusform>It came after a pause of a minute.</numerusform>
            <numerusform>It came after a pause of %n minutes.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RuleReasons</name>
    <message numerus="yes">
        <source>{anchor} is {own}, so {cells} is at least {limits}.</source>
        <extracomment>{cells} and {limits} are lists of the same length.</extracomment>
        <translation>
            <numerusform>{anchor} is {own}, so {cells} is at least {limits}.</numerusform>
            <numerusform>{anchor} is {own}, so {cells} are at least {limits}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{anchor} is at least {own}, so {cells} is at least {limits}.</source>
        <translation>
            <numerusform>{anchor} is at least {own}, so {cells} is at least {limits}.</numerusform>
            <numerusform>{anchor} is at least {own}, so {cells} are at least {limits}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{anchor} is {own}, so {cells} is at most {limits}.</source>
        <translation>
            <numerusform>{anchor} is {own}, so {cells} is at most {limits}.</numerusform>
            <numerusform>{anchor} is {own}, so {cells} are at most {limits}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{anchor} is at most {own}, so {cells} is at most {limits}.</source>
        <translation>
            <numerusform>{anchor} is at most {own}, so {cells} is at most {limits}.</numerusform>
            <numerusform>{anchor} is at most {own}, so {cells} are at most {limits}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{across} makes {whole}.</source>
        <extracomment>{whole} reads &quot;1 + 2 = 3&quot;, or just &quot;3&quot;.</extracomment>
        <translation>
            <numerusform>{across} is {whole}.</numerusform>
            <numerusform>{across} make {whole}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{across} makes at most {whole}.</source>
        <translation>
            <numerusform>{across} is at most {whole}.</numerusform>
            <numerusform>{across} make at most {whole}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{across} makes at least {whole}.</source>
        <translation>
            <numerusform>{across} is at least {whole}.</numerusform>
            <numerusform>{across} make at least {whole}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{others} makes at least {addition}, so {cells} is at most {limit}.</source>
        <translation>
            <numerusform>{others} is at least {addition}, so {cells} is at most {limit}.</numerusform>
            <numerusform>{others} make at least {addition}, so {cells} is at most {limit}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{others} makes at most {addition}, so {cells} is at least {limit}.</source>
        <translation>
            <numerusform>{others} is at most {addition}, so {cells} is at least {limit}.</numerusform>
            <numerusform>{others} make at most {addition}, so {cells} is at least {limit}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each of {cells} is at most {limit}, as the other cell(s) make at least {addition}.</source>
        <translation>
            <numerusform>Each of {cells} is at most {limit}, as the other is at least {addition}.</numerusform>
            <numerusform>Each of {cells} is at most {limit}, as the other cells make at least {addition}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each of {cells} is at least {limit}, as the other cell(s) make at most {addition}.</source>
        <translation>
            <numerusform>Each of {cells} is at least {limit}, as the other is at most {addition}.</numerusform>
            <numerusform>Each of {cells} is at least {limit}, as the other cells make at most {addition}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{cells} is {digits}</source>
        <extracomment>Clauses of a sentence.</extracomment>
        <translation>
            <numerusform>{cells} is {digits}</numerusform>
            <numerusform>{cells} are {digits}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{cells} cannot be {nor digits}</source>
        <translation>
            <numerusform>{cells} cannot be {nor digits}</numerusform>
            <numerusform>{cells} cannot be {nor digits}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{cells} can only be {or digits}</source>
        <translation>
            <numerusform>{cells} can only be {or digits}</numerusform>
            <numerusform>{cells} can only be {or digits}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The rule would allow {or digits} too, but {cell} has no such candidate.</source>
        <translation>
            <numerusform>The rule would allow {or digits} too, but {cell} has no such candidate.</numerusform>
            <numerusform>The rule would allow {or digits} too, but {cell} has none of those candidates.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>But [clash|{across} makes at most {whole}].</source>
        <translation>
            <numerusform>But [clash|{across} is at most {whole}].</numerusform>
            <numerusform>But [clash|{across} make at most {whole}].</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>But {cells} makes [clash|at least {addition}].</source>
        <translation>
            <numerusform>But {cells} is [clash|at least {addition}].</numerusform>
            <numerusform>But {cells} make [clash|at least {addition}].</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>But {cells} makes [clash|at most {addition}].</source>
        <translation>
            <numerusform>But {cells} is [clash|at most {addition}].</numerusform>
            <numerusform>But {cells} make [clash|at most {addition}].</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RuleTeller</name>
    <message numerus="yes">
        <source>However they are filled, {the digits} is in {or places}.</source>
        <translation>
            <numerusform>However they are filled, {the digits} is in {or places}.</numerusform>
            <numerusform>However they are filled, {the digits} are in {or places}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With {both}, {cells} would have to be {rest}, which it cannot.</source>
        <translation>
            <numerusform>With {both}, {cells} would have to be {rest}, which it cannot.</numerusform>
            <numerusform>With {both}, {cells} would have to make {rest}, which they cannot.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ScanGuidance</name>
    <message numerus="yes">
        <source>Check the %n framed cell(s); Tab goes to the next.</source>
        <translation>
            <numerusform>The framed cell was hard to read, so check it.</numerusform>
            <numerusform>The %n framed cells were hard to read, so check them. Tab goes to the next.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SetterTeller</name>
    <message numerus="yes">
        <source>[guess|These %n cell(s)] can be filled in two ways that keep every rule, so one of them must be a given.</source>
        <translation>
            <numerusform>[guess|This %n cell] can be filled in two ways that keep every rule, so it must be a given.</numerusform>
            <numerusform>[guess|These %n cells] can be filled in two ways that keep every rule, so one of them must be a given.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) from {first}: not hit</source>
        <translation>
            <numerusform>%n cell from {first}: not hit</numerusform>
            <numerusform>%n cells from {first}: not hit</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) from {first}: hit by {hits}</source>
        <translation>
            <numerusform>%n cell from {first}: hit by {hits}</numerusform>
            <numerusform>%n cells from {first}: hit by {hits}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Is there a puzzle of %n given(s)?</source>
        <translation>
            <numerusform>Is there a puzzle of %n given?</numerusform>
            <numerusform>Is there a puzzle of %n givens?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This solution has %n unavoidable set(s), and the givens must hit every one. We begin with as few givens as can be.</source>
        <translation>
            <numerusform>This solution has %n unavoidable set, and the givens must hit every one. We begin with as few givens as can be.</numerusform>
            <numerusform>This solution has %n unavoidable sets, and the givens must hit every one. We begin with as few givens as can be.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>These %n set(s) share no cell, so each needs a given of its own. That is one more than we have left.</source>
        <translation>
            <numerusform>This %n set needs a given of its own. That is one more than we have left.</numerusform>
            <numerusform>These %n sets share no cell, so each needs a given of its own. That is one more than we have left.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It takes %n given(s)</source>
        <translation>
            <numerusform>It takes %n given</numerusform>
            <numerusform>It takes %n givens</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1% done, %2 found, about %Ln second(s) to go.</source>
        <translation>
            <numerusform>%1% done, %2 found, about %Ln second to go.</numerusform>
            <numerusform>%1% done, %2 found, about %Ln seconds to go.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1% done, %2 found, about %Ln minute(s) to go.</source>
        <translation>
            <numerusform>%1% done, %2 found, about %Ln minute to go.</numerusform>
            <numerusform>%1% done, %2 found, about %Ln minutes to go.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1% done, %2 found, about %Ln hour(s) to go.</source>
        <translation>
            <numerusform>%1% done, %2 found, about %Ln hour to go.</numerusform>
            <numerusform>%1% done, %2 found, about %Ln hours to go.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StepTeller</name>
    <message numerus="yes">
        <source>{cells} can only be {or digits}</source>
        <extracomment>A clause. Its number is that of the cells.</extracomment>
        <translation>
            <numerusform>{cells} can only be {or digits}</numerusform>
            <numerusform>{cells} can only be {or digits}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{cells} cannot be {or digits}</source>
        <translation>
            <numerusform>{cells} cannot be {or digits}</numerusform>
            <numerusform>{cells} cannot be {or digits}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Those cells are {in group}, so {targets} cannot be {or digits}.</source>
        <translation>
            <numerusform>Those cells are {in group}, so {targets} cannot be {or digits}.</numerusform>
            <numerusform>Those cells are {in group}, so {targets} cannot be {or digits}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{targets} shares {bonds}, so it is not {or digits}.</source>
        <translation>
            <numerusform>{targets} shares {bonds}, so it is not {or digits}.</numerusform>
            <numerusform>{targets} share {bonds}, so they are not {or digits}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{targets} is {moves}, so it is not {or digits}.</source>
        <translation>
            <numerusform>{targets} is {moves}, so it is not {or digits}.</numerusform>
            <numerusform>{targets} are {moves}, so they are not {or digits}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{targets} shares {bonds}, and is {moves}, so it is not {or digits}.</source>
        <translation>
            <numerusform>{targets} shares {bonds}, and is {moves}, so it is not {or digits}.</numerusform>
            <numerusform>{targets} share {bonds}, and are {moves}, so they are not {or digits}.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TallyTeller</name>
    <message numerus="yes">
        <source>{houses} holds the same digits as {others}.</source>
        <translation>
            <numerusform>{houses} holds the same digits as {others}.</numerusform>
            <numerusform>{houses} hold the same digits as {others}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There are {times} more of each digit {in houses} than {in others}.</source>
        <translation>
            <numerusform>There is {times} more of each digit {in houses} than {in others}.</numerusform>
            <numerusform>There are {times} more of each digit {in houses} than {in others}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There are {times} more of each digit {in others} than {in houses}.</source>
        <translation>
            <numerusform>There is {times} more of each digit {in others} than {in houses}.</numerusform>
            <numerusform>There are {times} more of each digit {in others} than {in houses}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{houses} adds up to {whole}.</source>
        <translation>
            <numerusform>{houses} adds up to {whole}.</numerusform>
            <numerusform>{houses} add up to {whole}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{cells} counts twice.</source>
        <translation>
            <numerusform>{cells} counts twice.</numerusform>
            <numerusform>{cells} count twice.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{cells} counts {times} times.</source>
        <translation>
            <numerusform>{cells} counts {times} times.</numerusform>
            <numerusform>{cells} count {times} times.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{cells} makes at most {limit}.</source>
        <translation>
            <numerusform>{cells} makes at most {limit}.</numerusform>
            <numerusform>{cells} make at most {limit}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{cells} makes at least {limit}.</source>
        <translation>
            <numerusform>{cells} makes at least {limit}.</numerusform>
            <numerusform>{cells} make at least {limit}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{cells} can hold at most {limit} of them.</source>
        <translation>
            <numerusform>{cells} can hold at most {limit} of them.</numerusform>
            <numerusform>{cells} can hold at most {limit} of them.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{cells} must hold at least {limit} of them.</source>
        <translation>
            <numerusform>{cells} must hold at least {limit} of them.</numerusform>
            <numerusform>{cells} must hold at least {limit} of them.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{cells} counts for at most {limit}.</source>
        <translation>
            <numerusform>{cells} counts for at most {limit}.</numerusform>
            <numerusform>{cells} count for at most {limit}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{cells} counts for at least {limit}.</source>
        <translation>
            <numerusform>{cells} counts for at least {limit}.</numerusform>
            <numerusform>{cells} count for at least {limit}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{cells} would hold none of them with {or tries}.</source>
        <extracomment>{tries} reads &quot;the 5 in A1&quot;.</extracomment>
        <translation>
            <numerusform>{cells} would hold none of them with {or tries}.</numerusform>
            <numerusform>{cells} would hold none of them with {or tries}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{cells} would hold at most {limit} of them with {or tries}.</source>
        <translation>
            <numerusform>{cells} would hold at most {limit} of them with {or tries}.</numerusform>
            <numerusform>{cells} would hold at most {limit} of them with {or tries}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{cells} would hold at least {limit} of them with {or tries}.</source>
        <translation>
            <numerusform>{cells} would hold at least {limit} of them with {or tries}.</numerusform>
            <numerusform>{cells} would hold at least {limit} of them with {or tries}.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Teller</name>
    <message numerus="yes">
        <source>The struck candidates were ruled out by step(s) {steps}, or earlier.</source>
        <translation>
            <numerusform>The struck candidates were ruled out by step {steps}, or earlier.</numerusform>
            <numerusform>The struck candidates were ruled out by steps {steps}, or earlier.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Step(s) {steps} ruled out the struck candidates.</source>
        <translation>
            <numerusform>Step {steps} ruled out the struck candidates.</numerusform>
            <numerusform>Steps {steps} ruled out the struck candidates.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WorkedSolution</name>
    <message numerus="yes">
        <source>%n more technique(s)</source>
        <translation>
            <numerusform>%n more technique</numerusform>
            <numerusform>%n more techniques</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>pasapas::Backups</name>
    <message numerus="yes">
        <source>Your progress and %Ln game(s) are saved in %1</source>
        <translation>
            <numerusform>Your progress and one game are saved in %1</numerusform>
            <numerusform>Your progress and %Ln games are saved in %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The backup&apos;s progress has been added to yours, with %Ln new game(s). All that you had is kept.</source>
        <translation>
            <numerusform>The backup&apos;s progress has been added to yours, with one new game. All that you had is kept.</numerusform>
            <numerusform>The backup&apos;s progress has been added to yours, with %Ln new games. All that you had is kept.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) could not be read, and were left out.</source>
        <translation>
            <numerusform>One game could not be read, and was left out.</numerusform>
            <numerusform>%Ln games could not be read, and were left out.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>pasapas::BoardListModel</name>
    <message numerus="yes">
        <source>%n cell(s) to go</source>
        <translation>
            <numerusform>%n cell to go</numerusform>
            <numerusform>%n cells to go</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>pasapas::CageCard</name>
    <message numerus="yes">
        <source>%n cell(s)</source>
        <translation>
            <numerusform>%n cell</numerusform>
            <numerusform>%n cells</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The selected cells add up to {total}, plus whatever goes in %n of them.</source>
        <translation>
            <numerusform>The selected cells add up to {total}, plus whatever goes in %n of them.</numerusform>
            <numerusform>The selected cells add up to {total}, plus whatever goes in %n of them.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n combination(s) left. Click one to strike it.</source>
        <translation>
            <numerusform>Only %n combination is left.</numerusform>
            <numerusform>%n combinations are left. Click one to strike it.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>pasapas::Checks</name>
    <message numerus="yes">
        <source>%n digit(s) are wrong.</source>
        <translation>
            <numerusform>%n digit is wrong.</numerusform>
            <numerusform>%n digits are wrong.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>pasapas::Comparison</name>
    <message numerus="yes">
        <source>Plain backtracking is still lost at the limit of %L1 steps. With both fillers, %Ln step(s) are enough.</source>
        <translation>
            <numerusform>Plain backtracking is still lost at the limit of %L1 steps. With both fillers, %Ln step is enough.</numerusform>
            <numerusform>Plain backtracking is still lost at the limit of %L1 steps. With both fillers, %Ln steps are enough.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>pasapas::CreatePage</name>
    <message numerus="yes">
        <source>%n given(s)</source>
        <translation>
            <numerusform>%n given</numerusform>
            <numerusform>%n givens</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>pasapas::DailyPanel</name>
    <message numerus="yes">
        <source>Streak: %n day(s)</source>
        <translation>
            <numerusform>Streak: %n day</numerusform>
            <numerusform>Streak: %n days</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Longest: %n day(s)</source>
        <translation>
            <numerusform>Longest: %n day</numerusform>
            <numerusform>Longest: %n days</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>pasapas::DigitPad</name>
    <message numerus="yes">
        <source>%1, %n left to place</source>
        <extracomment>For a screen reader. %1 is a digit of the palette.</extracomment>
        <translation>
            <numerusform>%1, %n left to place</numerusform>
            <numerusform>%1, %n left to place</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>pasapas::FewestTool</name>
    <message numerus="yes">
        <source>%n redundant given(s)</source>
        <translation>
            <numerusform>%n redundant given</numerusform>
            <numerusform>%n redundant givens</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>pasapas::GuideCard</name>
    <message numerus="yes">
        <source>You finished in {time}, with %n hint(s). Well done!</source>
        <translation>
            <numerusform>You finished in {time}, with %n hint. Well done!</numerusform>
            <numerusform>You finished in {time}, with %n hints. Well done!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You wrote %n wrong digit(s) on the way.</source>
        <translation>
            <numerusform>You wrote %n wrong digit on the way.</numerusform>
            <numerusform>You wrote %n wrong digits on the way.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>pasapas::HintPanel</name>
    <message numerus="yes">
        <source>Go back to before the mistake, taking out %n digit(s)</source>
        <translation>
            <numerusform>Go back to before the mistake, taking out one digit</numerusform>
            <numerusform>Go back to before the mistake, taking out %n digits</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>pasapas::HittingSetActivity</name>
    <message numerus="yes">
        <source>These %n given(s) hit every set, so they leave one solution. No choice of fewer does.</source>
        <translation>
            <numerusform>This %n given hits every set, so it leaves one solution. No choice of fewer does.</numerusform>
            <numerusform>These %n givens hit every set, so they leave one solution. No choice of fewer does.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Click cells to make them givens, and hit every unavoidable set with just {fewest}. There are %n set(s) still to hit, and [guess|one is shaded].</source>
        <translation>
            <numerusform>Click cells to make them givens, and hit every unavoidable set with just {fewest}. There is %n set still to hit, and [guess|it is shaded].</numerusform>
            <numerusform>Click cells to make them givens, and hit every unavoidable set with just {fewest}. There are %n sets still to hit, and [guess|one is shaded].</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>pasapas::Importer</name>
    <message numerus="yes">
        <source>Reading: %Ln puzzle(s) so far…</source>
        <translation>
            <numerusform>Reading: %Ln puzzle so far…</numerusform>
            <numerusform>Reading: %Ln puzzles so far…</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>pasapas::LibraryPage</name>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln game</numerusform>
            <numerusform>%Ln games</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln puzzle(s)</source>
        <translation>
            <numerusform>%Ln puzzle</numerusform>
            <numerusform>%Ln puzzles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s) could not be read. The list says why, and each can be mended.</source>
        <translation>
            <numerusform>%Ln record could not be read. The list says why, and it can be mended.</numerusform>
            <numerusform>%Ln records could not be read. The list says why, and each can be mended.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>pasapas::OutlineView</name>
    <message numerus="yes">
        <source>%Ln easy digit(s)</source>
        <extracomment>A run of digits that are each found at a glance, by singles.</extracomment>
        <translation>
            <numerusform>%Ln easy digit</numerusform>
            <numerusform>%Ln easy digits</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln line(s)</source>
        <translation>
            <numerusform>%Ln line</numerusform>
            <numerusform>%Ln lines</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>pasapas::PlayPage</name>
    <message numerus="yes">
        <source>Your own notes in %n cell(s) were kept, though they leave out some candidates.</source>
        <translation>
            <numerusform>Your own notes in %n cell were kept, though they leave out some candidates.</numerusform>
            <numerusform>Your own notes in %n cells were kept, though they leave out some candidates.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n digit(s) filled in. Undo takes them all back.</source>
        <translation>
            <numerusform>%n digit was filled in. Undo takes it back.</numerusform>
            <numerusform>%n digits were filled in. Undo takes them all back.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>pasapas::Practice</name>
    <message numerus="yes">
        <source>It comes back in %n day(s).</source>
        <translation>
            <numerusform>It comes back tomorrow.</numerusform>
            <numerusform>It comes back in %n days.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>pasapas::PrintDialog</name>
    <message numerus="yes">
        <source>Making the pages: %Ln puzzle(s) so far…</source>
        <translation>
            <numerusform>Making the pages: %Ln puzzle so far…</numerusform>
            <numerusform>Making the pages: %Ln puzzles so far…</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>pasapas::ScanPage</name>
    <message numerus="yes">
        <source>%n given(s)</source>
        <translation>
            <numerusform>%n given</numerusform>
            <numerusform>%n givens</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>pasapas::SearchPanel</name>
    <message numerus="yes">
        <source>The search stopped at %Ln puzzle(s). There may be more.</source>
        <translation>
            <numerusform>The search stopped at %Ln puzzle. There may be more.</numerusform>
            <numerusform>The search stopped at %Ln puzzles. There may be more.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The search is complete, and found %Ln puzzle(s). Choose one to put it on the board.</source>
        <translation>
            <numerusform>The search is complete, and found %Ln puzzle. Choose it to put it on the board.</numerusform>
            <numerusform>The search is complete, and found %Ln puzzles. Choose one to put it on the board.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>pasapas::SetsTool</name>
    <message numerus="yes">
        <source>%Ln set(s) found. The most cells in a set:</source>
        <translation>
            <numerusform>%Ln set found. The most cells in a set:</numerusform>
            <numerusform>%Ln sets found. The most cells in a set:</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>pasapas::SetterTool</name>
    <message numerus="yes">
        <source>%Ln solution(s)</source>
        <translation>
            <numerusform>%Ln solution</numerusform>
            <numerusform>%Ln solutions</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>pasapas::SolveActivity</name>
    <message numerus="yes">
        <source>[placed|Right.] Strike %n more for the same reason.</source>
        <translation>
            <numerusform>[placed|Right.] Strike one more for the same reason.</numerusform>
            <numerusform>[placed|Right.] Strike %n more for the same reason.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>pasapas::StackView</name>
    <message numerus="yes">
        <source>%n to try</source>
        <extracomment>Said of a cell&apos;s options.</extracomment>
        <translation>
            <numerusform>%n to try</numerusform>
            <numerusform>%n to try</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>… %n earlier</source>
        <translation>
            <numerusform>… %n earlier</numerusform>
            <numerusform>… %n earlier</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>pasapas::Tour</name>
    <message numerus="yes">
        <source>Find %n more.</source>
        <translation>
            <numerusform>Find %n more.</numerusform>
            <numerusform>Find %n more.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>pasapas::Transport</name>
    <message numerus="yes">
        <source>%Ln step(s) a second</source>
        <translation>
            <numerusform>%Ln step a second</numerusform>
            <numerusform>%Ln steps a second</numerusform>
        </translation>
    </message>
</context>
</TS>
