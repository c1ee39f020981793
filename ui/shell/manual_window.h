#pragma once

#include "ui/shell/manual.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QTreeWidget;
class QTreeWidgetItem;

namespace pasapas {

class ManualText;
class Pages;

/// The manual's contents, its text and a search of it. It is not modal, so it can stay open beside the board.
class ManualWindow final : public QDialog {
    Q_OBJECT

public:
    /// Opens the window's one manual at the chapter for the page showing, or brings it forward. `shared` are the
    /// window's actions whose keys work in the manual too.
    static void openFor(QWidget* window, const Pages& pages, const QList<QAction*>& shared);

    Manual::Place place() const { return place_; }

protected:
    void changeEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    explicit ManualWindow(QWidget* window);

    void layOut();
    void standAside();
    void putIntoWords();
    /// All the sections or, during a search, those with a match.
    void listContents();
    void choose(const QTreeWidgetItem* row);
    void search();
    void stepThroughMatches(int by);
    /// To the section's heading, or to a match in it.
    void goTo(Manual::Place place, std::optional<int> match = {});
    void goToOutsideSearch(Manual::Place place);

    Manual manual_;
    Manual::Place place_;
    std::optional<Manual::Place> openedAt_;
    std::vector<Manual::Match> matches_;
    std::optional<int> match_;

    QLineEdit* field_;
    QLabel* count_;
    QAction* previous_;
    QAction* next_;
    QTreeWidget* contents_;
    ManualText* text_;
};

} // namespace pasapas
