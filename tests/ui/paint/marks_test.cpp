#include "tests/support/puzzles.h"
#include "tests/support/suite.h"
#include "ui/paint/note_layout.h"
#include "ui/paint/painter.h"

#include <QPainter>

namespace pasapas::test {

class MarksTest : public QObject {
    Q_OBJECT

    static constexpr QRect area{0, 0, 760, 760};

    static QImage picture(Scene scene, const Highlights& marks, const Theme& theme = Theme::light())
    {
        QImage image(area.size(), QImage::Format_RGB32);
        image.fill(theme.surface);
        scene.marks = marks;
        QPainter painter(&image);
        paintBoard(painter, {*scene.rules, area}, scene, theme);
        return image;
    }

    /// The bounds of the pixels that differ.
    static QRect changed(const QImage& before, const QImage& after)
    {
        QRect bounds;
        for (int y = 0; y < area.height(); ++y)
            for (int x = 0; x < area.width(); ++x)
                if (before.pixel(x, y) != after.pixel(x, y))
                    bounds |= QRect(x, y, 1, 1);
        return bounds;
    }

    const Scene empty_;
    const BoardGeometry geometry_{*empty_.rules, area};
    const Candidate five_ = candidate("E5", 5);
    const QRect home_ = geometry_.rect(five_.cell).toAlignedRect();

private slots:
    void aGoneCandidateShowsQuietlyAndGivesWay()
    {
        for (const Theme* theme : {&Theme::light(), &Theme::dark(), &Theme::paper()}) {
            const QImage gone = picture(empty_, {.gone = {five_}}, *theme);
            const QImage removed = picture(empty_, {.candidates = {{five_, Role::Removed}}}, *theme);
            QVERIFY(home_.contains(changed(picture(empty_, {}, *theme), gone)));
            QVERIFY(gone != removed);
            QCOMPARE(picture(empty_, {.candidates = {{five_, Role::Removed}}, .gone = {five_}}, *theme), removed);
        }
    }

    void aGoneCandidateStandsAsideForADigit()
    {
        Highlights marks{.digits = {{candidate("E5", 8), Role::Guess}}};
        const QImage digit = picture(empty_, marks);
        marks.gone = {five_};
        const QRect gone = changed(digit, picture(empty_, marks));
        QVERIFY(home_.contains(gone) && !gone.intersects(changed(picture(empty_, {}), digit)));
    }

    void numbersInOneCellHideNeitherItsDigitNorEachOther()
    {
        Highlights marks{.digits = {{five_, Role::Guess}}, .numbers = {{five_, 0}}};
        QImage before = picture(empty_, marks);
        QCOMPARE(before, picture(empty_, {.digits = marks.digits}));
        QRegion used(changed(picture(empty_, {}), before));
        for (const int line : {1, 2, 13}) {
            marks.numbers.push_back({five_, line});
            const QImage after = picture(empty_, marks);
            const QRect tag = changed(std::exchange(before, after), after);
            // Their soft edges may meet, by how the font is hinted.
            QVERIFY(home_.contains(tag) && !used.intersects(tag.adjusted(1, 1, -1, -1)));
            used += tag;
        }
    }

    void aNumberStandsBesideItsNote()
    {
        Highlights marks{.candidates = {{five_, Role::True}}};
        const QImage note = picture(empty_, marks);
        marks.numbers = {{five_, 3}};
        const QRect tag = changed(note, picture(empty_, marks));
        const QRect slot = NoteLayout(geometry_, empty_).rect(five_).toRect();
        QVERIFY(tag.intersects(slot) && !tag.contains(slot.center()));
    }

    void aBoxThatIsSpokenOfShowsItsNumber()
    {
        const House& box = empty_.rules->house(house("box 6"));
        const QRect tag =
            changed(picture(empty_, {.tints = {{box.cells, Role::Box}}}), picture(empty_, {.houses = {box.id}}));
        QVERIFY(!tag.isEmpty() && tag.height() < geometry_.cellSize() / 3);
        QVERIFY(box.cells.contains(geometry_.cellAt(tag.center()).value()));
        QCOMPARE(changed(picture(empty_, {}), picture(empty_, {.named = {box.id}})).center(), tag.center());
    }
};

PASAPAS_TEST(MarksTest)

} // namespace pasapas::test

#include "marks_test.moc"
