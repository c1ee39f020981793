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
    <name>HodokuLine</name>
    <message numerus="yes">
        <source>The puzzle has %n cell(s), and it needs 81.</source>
        <translation>
            <numerusform>The puzzle has %n cell, and it needs 81.</numerusform>
            <numerusform>The puzzle has %n cells, and it needs 81.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PuzzleReader</name>
    <message numerus="yes">
        <source>The puzzle has %n cell(s), and it needs 81.</source>
        <translation>
            <numerusform>The puzzle has %n cell, and it needs 81.</numerusform>
            <numerusform>The puzzle has %n cells, and it needs 81.</numerusform>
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
    <name>pasapas::DigitRow</name>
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
    <name>pasapas::GuideCard</name>
    <message numerus="yes">
        <source>You finished in {time}, with %n hint(s). Well done!</source>
        <translation>
            <numerusform>You finished in {time}, with %n hint. Well done!</numerusform>
            <numerusform>You finished in {time}, with %n hints. Well done!</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>pasapas::PlayPage</name>
    <message numerus="yes">
        <source>%n digit(s) are wrong.</source>
        <translation>
            <numerusform>%n digit is wrong.</numerusform>
            <numerusform>%n digits are wrong.</numerusform>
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
<context>
    <name>pasapas::WatchPage</name>
    <message numerus="yes">
        <source>Solving: %Ln step(s) so far…</source>
        <translation>
            <numerusform>Solving: %Ln step so far…</numerusform>
            <numerusform>Solving: %Ln steps so far…</numerusform>
        </translation>
    </message>
</context>
</TS>
