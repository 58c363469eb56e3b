// Evidence: VRE, UXT.
#pragma once

#include "Components/ActorComponent.h"
#include "Framework/Commands/UICommandList.h"
#include "InputCoreTypes.h"
#include "Widgets/SWidget.h"

class FPrimitiveDrawInterface;
class FSceneView;

class FComponentVisualizer
{
public:
	virtual ~FComponentVisualizer() = default;
	virtual void DrawVisualization(
		const UActorComponent* Component, const FSceneView* View, FPrimitiveDrawInterface* PDI)
	{
	}
};
