#pragma once

#include "ui/common/actions.h"

#include <QCoreApplication>

class QWidget;

namespace pasapas {

/// The sheets of the Help menu. They are not modal, so they can stay open beside the board.
class Help {
    Q_DECLARE_TR_FUNCTIONS(Help)

public:
    static void showKeys(QWidget* window, const ActionTable::Entries& actions);
    static void showAbout(QWidget* window);

private:
    static QString titleOf(HelpTopic topic);
};

} // namespace pasapas
