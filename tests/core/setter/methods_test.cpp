#include "core/search/solver.h"
#include "core/setter/methods.h"
#include "tests/support/suite.h"

namespace pasapas::test {

class MethodsTest : public QObject {
    Q_OBJECT

    using enum Technique;

    static void checkMade(const Variant& variant, const std::vector<Technique>& methods, bool guesses = false)
    {
        const PuzzleSpec spec{.variant = variant, .methods = methods, .guesses = guesses};
        QVERIFY(!obstacleTo(spec));
        Random random(3);
        const Puzzle puzzle = generate(spec, random).value();
        QCOMPARE(puzzle.rules->size(), variant.size);
        QVERIFY(findSolutions(puzzle).unique());
        QCOMPARE(isSolvedBy(puzzle, methods), !guesses);
        QVERIFY(!isSolvedBy(puzzle, std::span(methods).first(methods.size() - 1)));
    }

private slots:
    void theMethodsSolveItAndTheLastIsNeededInEverySize()
    {
        for (const int size : {4, 6, 8, 9, 12, 16}) {
            checkMade({.size = size}, {BasicFiller});
            checkMade({.size = size}, {CrossHatch});
            if (size > 4)
                checkMade({.size = size}, {BasicFiller, DeepFiller});
        }
        checkMade({}, {DeepFiller, BasicFiller});
        checkMade({}, {BasicFiller, DeepFiller, XWing});
        checkMade({}, {BasicFiller, DeepFiller, UniqueRectangle});
        checkMade({}, deductionsUpTo(Pointing));
    }

    void otherBoardsHaveThemToo()
    {
        using enum Variant::Kind;
        for (const Variant::Kind kind : {Diagonal, Jigsaw, Latin, Killer})
            checkMade(Variant::of(kind, 6), {BasicFiller, DeepFiller});
        checkMade(Variant::of(Killer, 6), {BasicFiller, DeepFiller, CageCombination});
        checkMade(Variant::of(Killer, 6), {BasicFiller, DeepFiller, CageCombination, HouseSum});
    }

    void theMethodsGetStuckWhereAGuessIsAskedFor()
    {
        for (const int size : {6, 9})
            checkMade({.size = size}, {BasicFiller, DeepFiller}, true);
    }

    void whatCannotBeMadeIsKnownAtOnce()
    {
        using enum Variant::Kind;
        QCOMPARE(obstacleTo({.variant = {.size = 4}, .methods = {BasicFiller, DeepFiller}}), Obstacle::TooSmall);
        QCOMPARE(obstacleTo({.technique = Jellyfish, .variant = {.size = 6}}), Obstacle::TooSmall);
        QCOMPARE(obstacleTo({.technique = NakedQuad, .variant = {.size = 6}}), Obstacle::TooSmall);
        QCOMPARE(obstacleTo({.technique = NakedQuad}), std::nullopt);
        QCOMPARE(obstacleTo({.methods = {DeepFiller, CrossHatch}}), Obstacle::Covered);
        QCOMPARE(obstacleTo({.methods = {BasicFiller, BasicFiller}}), Obstacle::Covered);
        QCOMPARE(obstacleTo({.variant = Variant::of(Latin, 6), .methods = {CrossHatch}}), Obstacle::NoBoxes);
        QCOMPARE(obstacleTo({.methods = {BasicFiller, HouseSum}}), Obstacle::NoSums);
        QCOMPARE(obstacleTo({.methods = {BasicFiller, RuleLimit}}), Obstacle::NoClues);
        QCOMPARE(obstacleTo({.variant = Variant::of(Magic, 3), .methods = {BasicFiller}}), Obstacle::OnlySums);
    }
};

PASAPAS_TEST(MethodsTest)

} // namespace pasapas::test

#include "methods_test.moc"
