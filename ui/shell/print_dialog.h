#pragma once

#include "core/game/job.h"
#include "ui/shell/exporter.h"
#include "ui/shell/print_choices.h"

#include <QDialog>

namespace pasapas {

class Notice;
class Settings;

/// Asks what to put on paper, and then previews it, prints it or saves it as a PDF.
class PrintDialog : public QDialog {
    Q_OBJECT

public:
    PrintDialog(QWidget* window, PrintSubject subject, Exporter& exporter, Settings& settings);

    void done(int result) override;

signals:
    void written(const pasapas::Exporter::Result& result);

private:
    /// Keeps the choices, and says whether they can be printed.
    bool ready();
    /// Makes the printout, turns it into a result on the same thread, and hands that over unless there were too few
    /// puzzles.
    template <typename Use, typename Done>
    void make(Use use, Done done);
    void preview();
    void savePdf();
    void print();
    void reportNotPrinted();

    Exporter& exporter_;
    Settings& settings_;
    PrintChoices* choices_;
    Notice* notice_;
    std::shared_ptr<std::atomic<int>> made_ = std::make_shared<std::atomic<int>>(0);
    bool asking_ = false; ///< A dialog of its own is open.
    Job job_;
};

} // namespace pasapas
