#include "core/search/classic/kernel.h"

void pasapas::classic::searchBaseline(const Task& task)
{
    const Kernel kernel(task);
}
