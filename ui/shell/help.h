#pragma once

#include <QCoreApplication>

class QMainWindow;
class QWidget;

namespace pasapas {

/// The sheets of the Help menu. They are not modal, so they can stay open beside the board.
class Help {
    Q_DECLARE_TR_FUNCTIONS(Help)

public:
    static void showGuide(QWidget* window);
    static void showKeys(QMainWindow* window);
    static void showAbout(QWidget* window);
};

} // namespace pasapas
