// It is empty, and only makes a module with a component visualizer name this module in its rules, as a precaution.
#pragma once
