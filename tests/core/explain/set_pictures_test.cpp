#include "core/explain/explanation.h"
#include "core/explain/language.h"
#include "core/explain/set_pictures.h"
#include "tests/support/puzzles.h"
#include "tests/support/suite.h"

namespace pasapas::test {

class SetPicturesTest : public QObject {
    Q_OBJECT

    static Trail start()
    {
        return Trail(
            puzzleOf("..4.1....9...457..2..376.895..123....87.9.21....687..579......2..293...8....5.9..").start());
    }

    static QString nameOf(const SetRow& row)
    {
        QString name;
        for (const SetTerm& term : row.name)
            name += term.symbol + (term.index.isEmpty() ? QString() : u'_' + term.index);
        return name;
    }

    static QStringList linesOf(const Picture& picture)
    {
        return picture.plain().replace(QChar::Nbsp, u' ').split(u'\n');
    }

    static HousePremise inRowE(const Trail& trail, int digit)
    {
        return {trail.position().rules().houseOf(cell("E1"), HouseKind::Row)->id, Digit(digit)};
    }

private slots:
    void aSetIsNeverNamedLikeARow()
    {
        const Trail trail = start();
        QCOMPARE(nameOf(SetPictures(trail, {}).ofCell(cell("E6")).rows.back()), "B_5 ∩ R_E ∩ C_6");
        QCOMPARE(nameOf(SetPictures(trail, Notation::RowColumn).ofCell(cell("E6")).rows.back()), "B_5 ∩ R_5 ∩ C_6");
        const Translation catalan("ca");
        const Picture picture = SetPictures(trail, {}).ofCell(cell("E6"));
        QCOMPARE(nameOf(picture.rows.back()), "B_5 ∩ F_E ∩ C_6");
        QVERIFY(picture.rows[1].name.front().letter && picture.rows[1].name.front().role == Role::Row);
    }

    void theIntersectionIsReadOutInWords()
    {
        const Trail trail = start();
        QCOMPARE(linesOf(SetPictures(trail, {}).ofCell(cell("E6"))),
                 (QStringList{"missing in box 5: 4, 5", "missing in row E: 3, 4, 5, 6",
                              "missing in column 6: 1, 2, 4, 8, 9", "intersection: 4"}));
    }

    void aDeadEndAtACellIsTheEmptySet()
    {
        Trail trail = start();
        trail.follow(Guess{candidate("E1", 4)});
        const Explanation told = explain(DeadEnd{CellPremise{cell("E6")}}, trail);
        QCOMPARE(linesOf(told.picture).last(), "the empty set: ∅");
        QCOMPARE(told.picture.circles.size(), 3U);
    }

    void theDeepFillerIsADifference()
    {
        const Trail trail = start();
        const Picture picture = SetPictures(trail, {}).ofDigit(inRowE(trail, 5));
        QCOMPARE(linesOf(picture), (QStringList{"E1: 3, 4, 6", "E6: 4", "E9: 3, 4, 6", "union of the others: 3, 4, 6",
                                                "candidates of E4: 4, 5", "difference: 5"}));
        QCOMPARE(nameOf(picture.rows[3]), "E1 ∪ E6 ∪ E9");
        QCOMPARE(nameOf(picture.rows.back()), "E4 − union");
        QCOMPARE(picture.focus, Picture::Focus::Difference);
    }

    void aDigitWithNoPlaceIsMissingFromTheUnion()
    {
        Trail trail = start();
        trail.refute(candidate("E4", 5), 7);
        const Picture picture = SetPictures(trail, {}).ofDigit(inRowE(trail, 5));
        QCOMPARE(picture.rows[1].struckBy[Digit(5).index()], 7);
        QCOMPARE(nameOf(picture.rows.back()), "R_E − union");
        QVERIFY(picture.rows.back().digits == DigitSet{Digit(5)} && picture.rows.back().pickedRole == Role::Clash);
    }

    void thereAreCirclesOnlyForTwoOrThreeSets()
    {
        const auto circlesAt = [](const char* line) {
            const Trail trail(puzzleOf(line).start());
            return SetPictures(trail, {}).ofCell(Cell(0)).circles.size();
        };
        QCOMPARE(circlesAt(".2.............. rules=latin"), 2U);
        QCOMPARE(circlesAt(".2.............."), 3U);
        QCOMPARE(circlesAt(".2.............. rules=diagonal"), 0U);
    }
};

PASAPAS_TEST(SetPicturesTest)

} // namespace pasapas::test

#include "set_pictures_test.moc"
