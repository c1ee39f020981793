#pragma once

#include "core/explain/text.h"

#include <QLabel>

namespace pasapas {

/// Sentences whose words carry the colours of the board. Pointing at one names its cells.
class RichLabel : public QLabel {
    Q_OBJECT

public:
    explicit RichLabel(const char* name);

    /// A little larger than that of the controls.
    static QFont fontOfSentences(QFont usual);
    /// The first `muted` paragraphs have been read already.
    void display(const std::vector<Text>& paragraphs, int muted = 0);

signals:
    void pointed(const pasapas::CellSet& cells);
    void stepChosen(int number);

protected:
    void leaveEvent(QEvent* event) override;

private:
    Span spanAt(const QString& link) const;

    std::vector<Span> links_;
};

} // namespace pasapas
