// Evidence: VRE, UXT.
#pragma once

#include "CoreMinimal.h"

class FComponentVisualizer;

class UUnrealEdEngine
{
public:
	void RegisterComponentVisualizer(FName ComponentClassName, TSharedPtr<FComponentVisualizer> Visualizer)
	{
		StandInVisualizers[ComponentClassName.ToString()] = Visualizer;
	}
	void UnregisterComponentVisualizer(FName ComponentClassName)
	{
		StandInVisualizers.erase(ComponentClassName.ToString());
	}

	std::map<FString, TSharedPtr<FComponentVisualizer>> StandInVisualizers;
};
