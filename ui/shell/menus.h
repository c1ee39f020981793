#pragma once

#include "core/explain/wording.h"
#include "core/formats/writer.h"
#include "ui/common/settings.h"

#include <QMenuBar>

#include <functional>

namespace pasapas {

class Pages;
class PlayPage;

/// The actions that belong to the window rather than to a page.
struct WindowActions {
    explicit WindowActions(QWidget* window);

    QAction* newGame;
    std::vector<std::pair<Grade, QAction*>> newOfGrade;
    std::vector<std::pair<Grade, QAction*>> dailyOfGrade;
    QAction* typePuzzle;
    QAction* open;
    QAction* myGames;
    QAction* collection;
    QAction* save;
    std::vector<std::pair<Format, QAction*>> exportAs;
    QAction* exportPng;
    QAction* exportSvg;
    QAction* print;
    QAction* paste;
    QAction* copy;
    std::vector<std::pair<Format, QAction*>> copyAs;
    QAction* copyPicture;
    QAction* quit;
    QAction* fullScreen;
    QAction* guide;
    QAction* keys;
    QAction* about;
    std::array<QAction*, 4> pages;
};

class Menus : public QMenuBar {
    Q_OBJECT

public:
    Menus(const WindowActions& actions, Pages& pages, Settings& settings);

protected:
    void changeEvent(QEvent* event) override;

private:
    QAction* worded(QAction* action, Wording words);
    QMenu* addMenuTo(QWidget* parent, Wording title);
    QMenu* addFormatMenu(QMenu* parent, const std::vector<std::pair<Format, QAction*>>& actions, Wording title);
    /// An entry that shows and turns one of the settings' switches.
    QAction* switchFor(Settings::Switch which, Wording words);
    void addChoice(QMenu* menu, const QString& name, Wording words, bool chosen, const std::function<void()>& choose);

    void addGameMenu(const WindowActions& actions, const PlayPage& play);
    void addEditMenu(const WindowActions& actions, const PlayPage& play);
    void addViewMenu(const WindowActions& actions);
    void addSolverMenu(Pages& pages);

    Settings& settings_;
    std::vector<std::pair<QAction*, Wording>> worded_;
};

} // namespace pasapas
