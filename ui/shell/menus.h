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

protected:
    void changeEvent(QEvent* event) override;

private:
    void addMenuOf(Wording title, const std::vector<MenuSection>& sections);
    ActionTable::Entries entriesOf(const std::vector<MenuSection>& sections) const;

    const ActionTable& window_;
    const Pages& pages_;
    std::vector<std::pair<QMenu*, Wording>> titles_;
};

} // namespace pasapas
