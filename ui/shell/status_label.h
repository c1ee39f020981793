#pragma once

#include <QLabel>

namespace pasapas {

/// The header's few words on the page. Short of room, it shortens the first of them, which may be somebody's title.
class StatusLabel : public QLabel {
public:
    StatusLabel();

    QString shownText() const;

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace pasapas
