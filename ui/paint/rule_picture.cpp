#include "ui/paint/rule_picture.h"

#include "ui/paint/painter.h"

#include <QPainter>

namespace pasapas {

QPixmap rulePicture(const ConstraintKind& kind, int side, double pixelRatio, bool digits)
{
    // A corner of a larger board, so its digits run higher than its size.
    constexpr int size = 3;
    Scene scene(Puzzle{Rules::of(Plan(size, true))});
    scene.draft = std::get<Plan>(Plan::read(size, kind.sample.substr(std::size_t{size} * size)));
    for (const Cell cell : scene.rules->cells())
        if (const char symbol = kind.sample[cell.index()]; digits && symbol != '.')
            scene.digits.set(cell, Digit(symbol - '0'));
    if (kind.draw == nullptr && !scene.draft->isMagic())
        scene.clashing = scene.digits.filled();
    const double margin = kind.layout == Layout::Side || kind.layout == Layout::Slant ? side * 0.21 : 0;
    QPixmap picture(QSize(side, side) * pixelRatio);
    picture.setDevicePixelRatio(pixelRatio);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    paintBoard(
        painter,
        {*scene.rules, QRectF(margin, margin, side - margin, side - margin), pixelRatio, BoardGeometry::Labels::None},
        scene, Theme::current());
    return picture;
}

} // namespace pasapas
