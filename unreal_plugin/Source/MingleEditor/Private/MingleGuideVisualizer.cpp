#include "MingleGuideVisualizer.h"

#include "MingleGuideComponent.h"

// The interface has had a header of its own since 5.6.
#if __has_include("PrimitiveDrawInterface.h")
#include "PrimitiveDrawInterface.h"
#else
#include "SceneManagement.h"
#endif

void FMingleGuideVisualizer::DrawVisualization(
	const UActorComponent* Component, const FSceneView* View, FPrimitiveDrawInterface* PDI)
{
	if (const UMingleGuideComponent* Guide = Cast<UMingleGuideComponent>(Component))
	{
		for (const FMingleGuideLine& Line : Guide->GetLines())
		{
			PDI->DrawLine(Line.Start, Line.End, FLinearColor(Line.Colour), SDPG_Foreground, 1.5f);
		}
	}
}
