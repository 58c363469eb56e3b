// Evidence: Kawaii. It is empty, and only gives the module a folder.
#pragma once
