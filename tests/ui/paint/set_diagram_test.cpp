#include "core/explain/set_pictures.h"
#include "core/setter/generator.h"
#include "tests/support/puzzles.h"
#include "tests/support/suite.h"
#include "ui/paint/set_diagram.h"

#include <QPainter>

namespace pasapas::test {

class SetDiagramTest : public QObject {
    Q_OBJECT

    static QFont fontOf(int pixels)
    {
        QFont font;
        font.setPixelSize(pixels);
        return font;
    }

    static Picture basicFiller()
    {
        const Trail trail(
            puzzleOf("..4.1....9...457..2..376.895..123....87.9.21....687..579......2..293...8....5.9..").start());
        return SetPictures(trail, {}).ofCell(cell("E6"));
    }

    /// Of a few cells and digits of a new puzzle.
    static std::vector<Picture> picturesOn(const Variant& variant)
    {
        Random random(2);
        const Trail trail(generate({.variant = variant, .methods = {Technique::DeepFiller}}, random)->start());
        const Position& position = trail.position();
        const SetPictures pictures(trail, {});
        std::vector<Picture> some;
        for (const Cell empty : position.emptyCells())
            if (some.size() < 4)
                some.push_back(pictures.ofCell(empty));
        for (const House& house : position.rules().houses())
            for (const Digit digit : position.missing(house))
                if (position.places(house, digit).only() && some.size() < 8)
                    some.push_back(pictures.ofDigit({house.id, digit}));
        return some;
    }

    static std::vector<Variant> boards()
    {
        return {{.size = 4}, {}, {.size = 16}, {.size = 7, .latin = true}, {.diagonal = true}};
    }

private slots:
    void eachDigitIsInJustTheCirclesOfItsSets()
    {
        const SetType type(fontOf(13));
        for (const Variant& variant : boards())
            for (const Picture& picture : picturesOn(variant)) {
                if (picture.circles.empty())
                    continue;
                const SetCircles circles(picture, type);
                const double radius = circles.leastRadius();
                const auto placed = circles.digits({}, radius);
                for (std::size_t circle = 0; circle < picture.circles.size(); ++circle) {
                    DigitSet inside;
                    for (const auto& [digit, box] : placed)
                        if (QLineF(box.center(), circles.centreOf(circle, {}, radius)).length() < radius)
                            inside.insert(digit);
                    QVERIFY(inside == picture.rows[picture.circles[circle].row].digits);
                }
            }
    }

    void itPaintsNothingOutsideItsArea()
    {
        for (const Variant& variant : boards())
            for (const Picture& picture : picturesOn(variant))
                for (const auto& [size, pixels] :
                     {std::pair(QSize(560, 150), 13), {QSize(330, 130), 13}, {QSize(400, 420), 21}}) {
                    QImage image(size + QSize(80, 80), QImage::Format_RGB32);
                    image.fill(Qt::white);
                    const QImage blank = image.copy();
                    const QRect area(QPoint(40, 40), size);
                    QPainter painter(&image);
                    SetDiagram(picture, variant.size, fontOf(pixels), area).paint(painter, Theme::light());
                    QVERIFY(image != blank);
                    painter.fillRect(area.adjusted(-2, -2, 2, 2), Qt::white);
                    QCOMPARE(image, blank);
                }
    }

    void theCirclesGoWhereThereIsRoom()
    {
        const Picture picture = basicFiller();
        const SetDiagram card(picture, 9, fontOf(13), {0, 0, 560, 150});
        QVERIFY(card.scale() == 1 && card.circlesRect().left() > card.rowRect(2).right());
        const SetDiagram projected(picture, 9, fontOf(21), {0, 0, 400, 420});
        QVERIFY(projected.scale() > 0.75 && projected.circlesRect().top() > projected.rowRect(3).bottom());
        const SetDiagram narrow(picture, 9, fontOf(13),
                                {0, 0, 330, SetDiagram::heightFor(picture, 9, fontOf(13), 330)});
        QVERIFY(narrow.scale() > 0.9 && !narrow.circlesRect().isNull());
        QCOMPARE(SetDiagram::heightFor({}, 9, fontOf(13), 330), 0);
    }

    void aStruckDigitLinksToItsStep()
    {
        Picture picture = basicFiller();
        picture.rows.back().struck = {Digit(4)};
        picture.rows.back().struckBy[Digit(4).index()] = 12;
        const SetDiagram diagram(picture, 9, fontOf(13), {20, 10, 300, 100});
        QCOMPARE(diagram.stepAt(diagram.digitRect(3, Digit(4)).center()), 12);
        QCOMPARE(diagram.stepAt(diagram.digitRect(0, Digit(4)).center()), 0);
    }
};

PASAPAS_TEST(SetDiagramTest)

} // namespace pasapas::test

#include "set_diagram_test.moc"
