#pragma once

#include "ui/common/actions.h"

#include <QMenuBar>

namespace pasapas {

class Pages;

/// Lays out the rows of the window and of the page showing. Where that page has none for a section, Play's stand in.
class Menus : public QMenuBar {
    Q_OBJECT

public:
    Menus(const ActionTable& window, const Pages& pages);

    /// Folded, it is one button that holds every menu. Their letters work either way.
    void setFolded(bool folded);
    int wholeWidth() const { return QMenuBar::sizeHint().width(); }
    int foldedWidth() const;
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void changeEvent(QEvent* event) override;

private:
    void nameButton();
    void addMenuOf(Wording title, const std::vector<MenuSection>& sections);
    ActionTable::Entries entriesOf(const std::vector<MenuSection>& sections) const;

    const ActionTable& window_;
    const Pages& pages_;
    std::vector<std::pair<QMenu*, Wording>> titles_;
    bool folded_ = false;
};

} // namespace pasapas
