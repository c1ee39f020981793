#include "tests/support/pictures.h"

#include "core/board/kinds/cages.h"
#include "core/board/kinds/kinds.h"
#include "core/setter/generator.h"
#include "tests/support/puzzles.h"

#include <QBuffer>
#include <QPainter>
#include <QPainterPath>

#include <map>

namespace pasapas::test {
namespace {

constexpr int drawnCell = 70;
constexpr int drawnMargin = 45;

/// With a pen, through points on a grid of 0 to 9. Each copy differs a little.
void writeByHand(QPainter& painter, const QRectF& cell, Digit digit, Random& random)
{
    static const QStringList strokes{"33 60 59",          "12 30 60 72 64 19 89",          "11 50 72 44 76 78 49 18",
                                     "40 16 86 66 63 69", "80 20 14 54 76 78 49 18",       "60 23 17 39 68 76 44 16",
                                     "10 80 64 39",       "70 30 12 76 78 49 18 26 72 70", "71 40 12 24 54 71 69"};
    QPolygonF line;
    for (const QString& place : strokes[digit.index()].split(u' '))
        line << cell.center() + QPointF((place[0].digitValue() - 4.5) * 3.6 + random.below(4),
                                        (place[1].digitValue() - 4.5) * 5 + random.below(4));
    QPainterPath path(line.first());
    for (int index = 1; index + 1 < line.size(); ++index)
        path.quadTo(line[index], (line[index] * 3 + line[index + 1]) / 4);
    path.lineTo(line.last());
    painter.strokePath(path, QPen(painter.pen().color(), 2.6, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
}

/// A line, so far inside them, along each side of those cells that has no other of them beyond it.
void outline(QPainter& painter, const Plan& plan, const CellSet& cells, int inset)
{
    for (const Cell cell : cells) {
        const QPoint place(plan.columnOf(cell), plan.rowOf(cell));
        const auto within = [&](QPoint step) {
            const auto next = plan.cellAt(place.y() + step.y(), place.x() + step.x());
            return next && cells.contains(*next);
        };
        for (const QPoint out : {QPoint(1, 0), QPoint(0, 1), QPoint(-1, 0), QPoint(0, -1)}) {
            const QPoint middle = place * drawnCell + QPoint(1, 1) * drawnCell / 2 + out * (drawnCell / 2 - inset);
            const auto end = [&](QPoint way) { return middle + way * (drawnCell / 2 - (within(way) ? 0 : inset)); };
            if (!within(out))
                painter.drawLine(end(out.transposed()), end(-out.transposed()));
        }
    }
}

void drawLines(QPainter& painter, const Rules& rules, const QColor& ink)
{
    const Plan& plan = rules.plan();
    const int side = plan.size * drawnCell;
    painter.setPen(QPen(ink, 1));
    for (int line = 0; line <= side; line += drawnCell) {
        painter.drawLine(0, line, side, line);
        painter.drawLine(line, 0, line, side);
    }
    painter.setPen(QPen(ink, 4));
    outline(painter, plan, plan.cells(), 0);
    for (const House& house : rules.houses())
        if (house.kind == HouseKind::Box)
            outline(painter, plan, house.cells, 0);
    painter.setPen(QPen(ink, 1, Qt::DashLine));
    for (const Cage& cage : kinds::cagesOf(plan))
        outline(painter, plan, cage.cells, 6);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(Qt::gray, 2));
    if (plan.has(kinds::diagonals)) {
        painter.drawLine(0, 0, side, side);
        painter.drawLine(side, 0, 0, side);
    }
}

} // namespace

Sheet begunPuzzle(Random& random)
{
    Sheet sheet{generate({.grade = Grade::Hard}, random).value()};
    const Grid solution = solutionOf(sheet.puzzle);
    std::vector<Cell> blanks = sheet.puzzle.start().emptyCells().toList();
    random.shuffle(blanks);
    blanks.resize(12);
    for (const Cell cell : blanks)
        sheet.entries.push_back(
            {cell, cell == blanks.front() ? Digit(solution[cell].value() % 9 + 1) : solution[cell]});
    std::ranges::sort(sheet.entries);
    return sheet;
}

void addNotes(Sheet& sheet, Random& random)
{
    const Position position = sheet.position();
    for (const Cell cell : position.emptyCells())
        if (position.candidates(cell).size() <= 4 && random.below(3) > 0)
            for (const Digit digit : position.candidates(cell))
                sheet.notes.push_back({cell, digit});
}

QImage drawn(const Sheet& sheet, const Styling& look)
{
    const Plan& plan = sheet.puzzle.rules->plan();
    const int side = plan.size * drawnCell;
    QImage picture(QSize(1, 1) * (side + 2 * drawnMargin), QImage::Format_RGB32);
    picture.fill(look.ground);
    QPainter painter(&picture);
    painter.translate(drawnMargin, drawnMargin);
    const auto rectOf = [&plan](Cell cell) {
        return QRect(plan.columnOf(cell) * drawnCell, plan.rowOf(cell) * drawnCell, drawnCell, drawnCell);
    };
    const auto print = [&](const QRect& rect, const QString& text, int pixels, bool bold) {
        QFont font(QString::fromUtf8(look.font), -1, bold ? QFont::Bold : QFont::Normal);
        font.setPixelSize(pixels);
        font.setStyleStrategy(QFont::NoSubpixelAntialias);
        painter.setFont(font);
        painter.drawText(rect, Qt::AlignCenter | Qt::TextDontClip, text);
    };
    painter.setPen(look.givenInk);
    for (const Cell cell : sheet.puzzle.givens.filled()) {
        painter.fillRect(rectOf(cell), look.givenGround.isValid() ? look.givenGround : look.ground);
        if (look.clashing.contains(cell))
            painter.fillRect(rectOf(cell), QColor(0xff, 0x80, 0x80));
        const QString symbol = look.symbols.split(u' ')[sheet.puzzle.givens[cell].index()];
        print(rectOf(cell), symbol, symbol.size() > 1 ? 38 : 46, look.boldGivens);
    }
    drawLines(painter, *sheet.puzzle.rules, look.givenInk);
    painter.setPen(look.givenInk);
    for (const auto& [cells, total] : kinds::cagesOf(plan))
        print({rectOf(cells.first()).topLeft() + QPoint(9, 8), QSize(total > 9 ? 20 : 10, 16)}, QString::number(total),
              16, false);
    painter.setPen(QPen(look.givenInk, 2));
    for (const Cell cell : look.tiles ? sheet.puzzle.rules->cells() : CellSet())
        painter.drawRoundedRect(rectOf(cell), 20, 20);
    painter.setPen(look.entryInk);
    Random hand(1);
    for (const auto [cell, digit] : sheet.entries)
        look.byHand ? writeByHand(painter, rectOf(cell), digit, hand)
                    : print(rectOf(cell), QString::number(digit.value()), 46, false);
    std::map<Cell, QString> rows;
    for (const auto [cell, digit] : sheet.notes)
        if (look.centredNotes)
            rows[cell] += QString::number(digit.value());
        else
            print(rectOf(cell).translated(QPoint(digit.index() % 3 - 1, digit.index() / 3 - 1) * 20),
                  QString::number(digit.value()), 18, false);
    for (const auto& [cell, digits] : rows)
        print(rectOf(cell), digits, 21, false);
    painter.end();
    return picture;
}

QImage drawnWithThermometers(Random& random)
{
    Sheet sheet{begunPuzzle(random).puzzle};
    for (const Cell cell : sheet.puzzle.givens.filled())
        if (cell.index() % 3 == 0)
            sheet.puzzle.givens.set(cell, std::nullopt);
    QImage picture = drawn(sheet);
    QPainter painter(&picture);
    painter.setCompositionMode(QPainter::CompositionMode_Darken);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(drawnMargin + drawnCell / 2.0, drawnMargin + drawnCell / 2.0);
    painter.scale(drawnCell, drawnCell);
    painter.setPen(QPen(Qt::lightGray, 0.25, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(Qt::lightGray);
    for (const QPolygonF& line : {QPolygonF({{1, 1}, {4, 1}, {4, 3}}), QPolygonF({{6, 7}, {6, 5}, {7, 4}})}) {
        painter.drawEllipse(line.first(), 0.25, 0.25);
        painter.drawPolyline(line);
    }
    painter.end();
    return picture;
}

QImage sideBySide(const QImage& left, const QImage& right)
{
    QImage page(left.width() + right.width(), std::max(left.height(), right.height()), QImage::Format_RGB32);
    page.fill(Qt::white);
    QPainter painter(&page);
    painter.drawImage(0, 0, left);
    painter.drawImage(left.width(), 0, right);
    painter.end();
    return page;
}

QImage photographed(const QImage& page, double degrees, Random& random, QSize size)
{
    QImage photo(size, QImage::Format_RGB32);
    photo.fill(QColor(0x6b, 0x55, 0x40));
    QPainter painter(&photo);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    const double scale = 0.72 * std::min(size.width(), size.height()) / page.width();
    painter.setTransform(QTransform::fromTranslate(size.width() / 2.0, size.height() / 2.0)
                             .scale(scale, scale)
                             .rotate(degrees)
                             .rotate(random.below(41) - 20, Qt::XAxis)
                             .rotate(random.below(31) - 15, Qt::YAxis));
    painter.drawImage(-page.rect().center(), page);
    painter.resetTransform();
    QLinearGradient shadow(0, 0, size.width(), size.height() / 3.0);
    shadow.setStops({{0, QColor(40, 30, 0, 20)},
                     {0.5, QColor(40, 30, 0, 50)},
                     {0.55, QColor(20, 10, 0, 120)},
                     {1, QColor(20, 10, 0, 150)}});
    painter.fillRect(photo.rect(), shadow);
    painter.end();
    for (std::uint8_t& byte : std::span(photo.bits(), photo.sizeInBytes()))
        byte = byte == 255 ? byte : static_cast<std::uint8_t>(std::clamp(byte + random.below(13) - 6, 0, 255));
    return photo;
}

QByteArray encoded(const QImage& picture, const char* format)
{
    QBuffer buffer;
    if (!picture.save(&buffer, format, 85))
        qFatal("Qt cannot write %s", format);
    return buffer.data();
}

} // namespace pasapas::test
