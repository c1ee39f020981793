#include "ui/play/magnifier.h"

#include "ui/paint/note_layout.h"
#include "ui/paint/painter.h"

#include <QPainter>

namespace pasapas {

Magnifier::Magnifier(const BoardWidget& board) : board_(board)
{
    setObjectName(QStringLiteral("lens"));
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    hide();
}

void Magnifier::refresh()
{
    const Scene& scene = board_.scene();
    setVisible(scene.rules->size() > 9 && scene.cursor && !scene.covered &&
               !NoteLayout(board_.boardGeometry(), scene).empty());
    update();
}

void Magnifier::paintEvent(QPaintEvent* /*event*/)
{
    const Scene& scene = board_.scene();
    if (!scene.cursor)
        return;
    const double side = height() * 0.92 * scene.rules->size();
    const BoardGeometry geometry(*scene.rules, QRectF(0, 0, side, side), devicePixelRatioF(),
                                 BoardGeometry::Labels::None);
    QPainter painter(this);
    painter.translate(rect().center() - geometry.rect(*scene.cursor).center().toPoint());
    paintBoard(painter, geometry, scene, Theme::current(), &lettering_);
}

} // namespace pasapas
