#pragma once

#include "ui/shell/manual.h"

#include <QTextBrowser>

namespace pasapas {

/// A chapter of the manual, set in the theme's colours and at the current scale.
class ManualText final : public QTextBrowser {
    Q_OBJECT

public:
    ManualText();

    void display(const QString& markdown);
    /// Tints them, and the current one more strongly.
    void highlight(const std::vector<Manual::Match>& matches, std::optional<Manual::Match> current);
    /// Brings a position to the top, or leaves that share of the height above it.
    void scrollTo(int position, double above = 0);
    int readingPosition() const { return anchor_; }

protected:
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void dress();
    void tintMatches();
    void returnToAnchor();

    QString markdown_;
    std::vector<Manual::Match> matches_;
    std::optional<Manual::Match> current_;
    /// What is being read, which stays in view as the lines are broken anew.
    int anchor_ = 0;
    double above_ = 0;
};

} // namespace pasapas
