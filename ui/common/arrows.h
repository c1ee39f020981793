#pragma once

#include <QPoint>

namespace pasapas {

/// One step the way that an arrow key points; null for any other key.
constexpr QPoint arrowOf(int key)
{
    return {key == Qt::Key_Right  ? 1
            : key == Qt::Key_Left ? -1
                                  : 0,
            key == Qt::Key_Down ? 1
            : key == Qt::Key_Up ? -1
                                : 0};
}

} // namespace pasapas
