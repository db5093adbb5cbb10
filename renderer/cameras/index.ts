export { outlineOfRoad, outlineOfVehicles } from "./framing.js";
export { attachCameraInput } from "./input.js";
export { CameraRig, placeCamera, type Subject } from "./rig.js";
export { blendViews, type CameraMode, copyView, fitView, halfHeightOf, type Point, type View } from "./view.js";
