#include "ui/common/announce.h"

#include <QAccessible>
#include <QApplication>
#include <QWidget>

namespace pasapas {

void announce(const QString& words)
{
    QWidget* focus = QApplication::focusWidget();
    if (!QAccessible::isActive() || focus == nullptr)
        return;
    focus->setAccessibleDescription(words);
    const QAccessibleInterface* whole = QAccessible::queryAccessibleInterface(focus);
    if (QAccessibleInterface* part = whole != nullptr ? whole->focusChild() : nullptr;
        part != nullptr && part != whole) {
        QAccessibleEvent event(part, QAccessible::DescriptionChanged);
        QAccessible::updateAccessibility(&event);
    }
}

} // namespace pasapas
