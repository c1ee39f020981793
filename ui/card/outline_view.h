#pragma once

#include "core/explain/names.h"
#include "core/logic/outline.h"

#include <QTreeWidget>

#include <set>

namespace pasapas {

/// An outline as rows that fold. A click goes to a part; the arrows choose one, and Enter goes there. The rows inside
/// a part are made when it is first unfolded.
class OutlineView : public QTreeWidget {
    Q_OBJECT

public:
    enum Column : std::uint8_t { NumberColumn, NameColumn, CruxColumn, SizeColumn, ConclusionColumn, ColumnCount };

    explicit OutlineView(const char* name);

    /// Null empties it.
    void load(std::shared_ptr<const Outline> outline);
    /// Words every row afresh. Given `concluded`, only those steps show what they come to.
    void reword(Notation notation, std::optional<std::set<int>> concluded = {});
    /// Marks the row that holds a step, which may be a folded one, and scrolls to it.
    void follow(int number);
    /// Unfolds the parts around a step, and folds those that were unfolded for the one before.
    void unfoldTo(int number);
    int heightFor(int rows) const;

    static const Outline::Part& partOf(const QTreeWidgetItem& row);
    static QString nameOf(const Outline& outline, const Outline::Part& part);

signals:
    void stepChosen(int number);

protected:
    void focusOutEvent(QFocusEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void addRows(QTreeWidgetItem* parent, const std::vector<Outline::Part>& parts);
    void word(QTreeWidgetItem& row) const;
    static QTreeWidgetItem* rowHolding(const QTreeWidgetItem& parent, int number);
    void markRow();

    std::shared_ptr<const Outline> outline_;
    Notation notation_{};
    std::optional<std::set<int>> concluded_;
    int number_ = 0;
    QTreeWidgetItem* marked_ = nullptr;
    std::vector<QTreeWidgetItem*> unfolded_; ///< By unfoldTo(), and not by the player.
};

} // namespace pasapas
