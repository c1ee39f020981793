#pragma once

#include "ui/create/draft_store.h"
#include "ui/create/pen.h"

#include <QObject>

namespace pasapas {

/// The state of Create: the draft, its history, and the pen that draws on it. It saves each change, and has no widget.
class Drafting : public QObject {
    Q_OBJECT

public:
    enum class Mode : std::uint8_t { Givens, Entries, Rules };

    explicit Drafting(const QString& file) : store_(file) {}

    /// Starts from `line` if there is no file. Returns what to tell the player, if anything.
    [[nodiscard]] Wording open(const QString& line);

    const Draft& draft() const { return store_.draft(); }
    Mode mode() const { return mode_; }
    const Pen& pen() const { return pen_; }
    bool draws(const ConstraintKind& kind) const { return mode_ == Mode::Rules && &pen_.kind() == &kind; }
    /// A board is a killer as soon as its cages are in hand.
    Variant variant() const;
    bool canUndo() const { return store_.canUndo(); }
    bool canRedo() const { return store_.canRedo(); }

    void setMode(Mode mode);
    void take(const ConstraintKind& kind);
    void setVariant(const Variant& variant);
    void edit(const Draft& draft);
    /// These are the pen's. What it draws and the number typed for it are one step of the history.
    void draw(const Pen::Trace& trace);
    void type(const Pen::Trace& trace, int figure);
    void renumber(const QString& number);
    void lift();
    /// For another puzzle altogether. Returns whether that displaced any work, which Undo then brings back.
    bool replace(const Draft& draft);
    void retrace(bool forwards);
    /// Tries again if the draft is unsaved. Returns whether it is now safe.
    bool save();

signals:
    void edited();
    /// The draft or the mode.
    void changed();
    void penChanged();
    void saved(const pasapas::Wording& problem);

private:
    /// Another kind of board is begun by what it still needs.
    void suitMode(const Variant& variant);
    void stroke(const Plan& plan, const Pen::Trace& trace);
    void change(const std::function<void()>& step);

    DraftStore store_;
    Mode mode_ = Mode::Givens;
    Pen pen_;
    Pen::Trace stroked_; ///< The cells of the last step, while the pen made it and they are still selected.
};

} // namespace pasapas
